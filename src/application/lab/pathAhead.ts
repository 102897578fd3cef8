import { Game } from '../../domain/game/Game.ts';
import type { Snapshot } from '../../domain/game/Snapshot.ts';
import { Status } from '../../domain/game/Status.ts';
import { ticksIn } from '../../domain/game/time.ts';
import type { Position } from '../../domain/geometry/Position.ts';
import type { Rules } from '../../domain/rules/Rules.ts';

/** Where the ball is, then each place that it touches up to a paddle or a goal line, if neither paddle moves. */
export function pathAhead(rules: Rules, now: Snapshot): Position[] {
  if (now.status === Status.GameOver) return [];
  const game = new Game(rules, 0);
  game.restore({ ...now, status: Status.Playing });

  const path = [game.ball.position];
  for (let tick = 0; tick < ticksIn(10); tick++) {
    for (const event of game.advance(0, 0)) {
      if ('at' in event) path.push(event.at);
      if (event.type === 'hit' || event.type === 'score') return path;
    }
  }
  return path;
}
