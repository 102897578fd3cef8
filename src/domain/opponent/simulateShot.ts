import { Game, SECONDS_PER_TICK, Status, ticksIn, type ReadonlyGame } from '../game/index.ts';
import type { Position, Side, Velocity } from '../shared/index.ts';
import { predictIntercept, type Intercept } from './predictIntercept.ts';

/** Nobody reads a ball farther ahead than this. */
const MAX_TICKS_AHEAD = ticksIn(4);

/** Where a ball will reach a side's paddle, or undefined if it is not coming. */
export function simulateShot(
  game: ReadonlyGame,
  from: Position,
  velocity: Velocity,
  side: Side,
): Intercept | undefined {
  if (game.arena) return rehearse(game, from, velocity, side);
  return velocity.heading === side ? predictIntercept(from, velocity, game.paddles[side].front, game.rules) : undefined;
}

/** No formula can follow a ball round an arena, so the shot is played in a Game of its own. */
function rehearse(
  { rules, arena, paddles }: ReadonlyGame,
  from: Position,
  velocity: Velocity,
  side: Side,
): Intercept | undefined {
  const game = new Game(rules, 0, { arena });
  const fresh = game.snapshot();
  const shot = { ...fresh.ball, x: from.x, y: from.y, vx: velocity.x, vy: velocity.y, ticksToServe: 0 };
  game.restore({ ...fresh, status: Status.Playing, ball: shot });

  const { ball } = game;
  let afterBounce = 0;
  let hasBounced = false;
  while (game.tick < MAX_TICKS_AHEAD) {
    const { x, y } = ball.position;
    const { heading } = ball.velocity;
    const seconds = (paddles[heading].front - x) / ball.velocity.x;
    if (seconds <= SECONDS_PER_TICK) {
      const arrival = {
        y: y + ball.velocity.y * Math.max(0, seconds),
        seconds: game.tick * SECONDS_PER_TICK + Math.max(0, seconds),
        afterBounce,
      };
      return heading === side ? arrival : undefined;
    }
    if (hasBounced) afterBounce += Math.abs(ball.velocity.y) * SECONDS_PER_TICK;
    if (game.advance(0, 0).some(({ type }) => type === 'bounce' || type === 'portal')) hasBounced = true;
  }
  return undefined;
}
