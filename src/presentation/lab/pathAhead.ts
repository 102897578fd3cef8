import { Status, ticksIn, type ReadonlyGame } from '../../domain/game/index.ts';
import type { Position } from '../../domain/shared/index.ts';

/** Where the ball is, then each place that it touches up to a paddle or a goal line, if neither paddle moves. */
export function pathAhead(now: ReadonlyGame): Position[] {
  if (now.status === Status.GameOver) return [];
  const game = now.fork();
  game.start();

  const path = [game.ball.position];
  for (let tick = 0; tick < ticksIn(10); tick++) {
    for (const event of game.advance(0, 0)) {
      if ('at' in event) path.push(event.at);
      if (event.type === 'hit' || event.type === 'score') return path;
    }
  }
  return path;
}
