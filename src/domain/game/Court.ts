import type { PerSide, Position, Random, Velocity } from '../shared/index.ts';
import type { Ball } from './Ball.ts';
import type { EventQueue } from './EventQueue.ts';
import type { Paddle } from './Paddle.ts';
import type { Rules } from './Rules.ts';

/**
 * Whatever is on the court besides the ball and the paddles: two walls on the plain court, and more in an arena.
 * A flight is the ball's straight path from a position, for the `timeLeft` seconds that remain of the tick.
 */
export interface Court {
  /** Seconds until the flight touches a wall. Beyond `timeLeft`, the answer need not be exact. Changes nothing. */
  timeToWall(from: Position, velocity: Velocity, timeLeft: number): number;
  /** Called for each flight, so that the court can record what the ball passes over. */
  trackFlight(from: Position, velocity: Velocity, timeLeft: number): void;
  /** Bounces a flight off the wall that it ends at, and returns the new velocity. */
  bounce(from: Position, velocity: Velocity, timeLeft: number): Velocity;

  /** Called before anything moves in a tick. */
  beginTick(): void;
  /** Called after everything has moved. */
  endTick(ball: Ball): void;

  snapshot(): CourtSnapshot | undefined;
  /** Throws unless play could reach that state. Returns the scale of each paddle's length in it. */
  checkSnapshot(snapshot: CourtSnapshot | undefined): PerSide<number>;
  restore(snapshot: CourtSnapshot | undefined): void;
}

/** An arena, as the game sees it. */
export interface CourtFactory {
  /** The same rules, adjusted to this court's size. */
  fit(rules: Rules): Rules;
  /** A Court for one Game. */
  createCourt(rules: Rules, paddles: PerSide<Paddle>, random: Random, events: EventQueue): Court;
}

// The game passes a court's events and state on without reading them.
// The arena context adds its types to these two interfaces by declaration merging.
export interface CourtEvents {}
export interface CourtSnapshot {}
