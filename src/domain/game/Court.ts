import type { PerSide, Random } from '../shared/index.ts';
import type { Ball, Walls } from './Ball.ts';
import type { EventQueue } from './EventQueue.ts';
import type { Paddle } from './Paddle.ts';
import type { Rules } from './Rules.ts';
import type { CourtSnapshot } from './Snapshot.ts';

/** Whatever is on the court besides the ball and the paddles: two walls on the plain court, and more in an arena. */
export interface Court extends Walls {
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
