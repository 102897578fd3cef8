import { clamp, Vector } from '../shared/index.ts';

// A sweep finds when a moving point first touches a shape, so a fast ball cannot pass through one.
// Offsets are from the shape's centre, answers are in seconds, and Infinity means never.

/** Two horizontal walls, `reach` above and below. Only the one ahead counts. */
export function timeToWalls(offset: number, velocity: number, reach: number): number {
  if (velocity === 0) return Infinity;
  const wall = velocity < 0 ? -reach : reach;
  return Math.max(0, (wall - offset) / velocity);
}

/**
 * An upright capsule: everything within `radius` of a vertical line, its spine. Treated as a stack of circles,
 * the first to be touched is the one nearest to the point when it comes within `radius` horizontally.
 */
export function timeToCapsule(offset: Vector, velocity: Vector, halfSpine: number, radius: number): number {
  const untilAlongside = Math.max(0, (Math.abs(offset.x) - radius) / Math.abs(velocity.x));
  const nearestOnSpine = clamp(offset.y + velocity.y * untilAlongside, -halfSpine, halfSpine);
  return timeToCircle(new Vector(offset.x, offset.y - nearestOnSpine), velocity, radius);
}

/** The smaller root of |offset + velocity × time| = radius. */
function timeToCircle(offset: Vector, velocity: Vector, radius: number): number {
  const clearance = offset.dot(offset) - radius * radius;
  if (clearance < 0) return 0;

  const approach = -offset.dot(velocity);
  const discriminant = approach * approach - velocity.dot(velocity) * clearance;
  if (approach <= 0 || discriminant < 0) return Infinity;
  return clearance / (approach + Math.sqrt(discriminant));
}
