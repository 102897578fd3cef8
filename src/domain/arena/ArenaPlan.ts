import type { Point, Size } from '../shared/index.ts';

/**
 * Lines through points, thickened by a radius. One point makes a circle, two a capsule, and more a bent line
 * or, if closed, a polygon. A hole is another outline that runs the other way round.
 */
export interface Shape {
  readonly outlines: readonly (readonly Point[])[];
  readonly isClosed: boolean;
  readonly radius: number;
}

export interface Portal {
  readonly shape: Shape;
  /** Where the ball comes out. */
  readonly exit: Point;
}

/** An arena as plain data, in court units from the centre spot. */
export interface ArenaPlan {
  readonly court: Size;
  readonly walls: readonly Shape[];
  /** Walls that speed the ball up. */
  readonly bumpers: readonly Shape[];
  /** Zones that speed the ball up as it enters. */
  readonly boosts: readonly Shape[];
  readonly portals: readonly Portal[];
  /** Spots where power-ups appear. */
  readonly pickups: readonly Point[];
}

export const PICKUP_RADIUS = 20;

/** From the goal line to the paddle's centre, under any rules, so that an arena suits them all. */
export const ARENA_PADDLE_INSET = 40;

/** The largest ball that every arena must have room for. */
export const MAX_BALL_RADIUS = 10;
