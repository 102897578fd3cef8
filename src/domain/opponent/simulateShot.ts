import { SECONDS_PER_TICK, ticksIn, type GameEvent, type ReadonlyGame } from '../game/index.ts';
import { clamp, type Position, type Side, type Velocity } from '../shared/index.ts';
import { predictIntercept, type Intercept } from './predictIntercept.ts';

/** A ball that takes longer than this to arrive is treated as not coming. */
const MAX_TICKS_AHEAD = ticksIn(4);

const TURNING_EVENTS: readonly GameEvent['type'][] = ['bounce', 'portal', 'use'];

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

/** No formula covers an arena, so the shot is played in a fork of the game, with the powers that are held now. */
function rehearse(game: ReadonlyGame, from: Position, velocity: Velocity, side: Side): Intercept | undefined {
  const { width, height } = game.rules.court;
  // A CPU's guess at where it will meet the ball can be outside the court.
  const at = { x: clamp(from.x, -width / 2, width / 2), y: clamp(from.y, -height / 2, height / 2) };
  const rehearsal = game.fork();
  rehearsal.start();
  rehearsal.placeBall({ at, velocity });

  const { ball, paddles } = rehearsal;
  let afterBounce = 0;
  let hasTurned = false;
  for (let tick = 0; tick < MAX_TICKS_AHEAD; tick++) {
    const { heading, x: vx, y: vy } = ball.velocity;
    const seconds = Math.max(0, (paddles[heading].front - ball.position.x) / vx);
    if (seconds <= SECONDS_PER_TICK) {
      if (heading !== side) return undefined;
      return { y: ball.position.y + vy * seconds, seconds: tick * SECONDS_PER_TICK + seconds, afterBounce };
    }
    if (hasTurned) afterBounce += Math.abs(vy) * SECONDS_PER_TICK;
    const events = rehearsal.advance(0, 0);
    if (events.length > 0) hasTurned ||= events.some(({ type }) => TURNING_EVENTS.includes(type));
  }
  return undefined;
}
