import type { Point, Side } from '../../domain/shared/index.ts';

/** Whose colour to wear. */
export type Tint = Side | 'ball' | 'bumper' | 'boost' | 'portal' | 'power';

/** An entity is only a bag of components. Each system picks the entities that have the ones it needs. */
export interface Effect {
  /** In seconds. */
  life: { age: number; span: number };
  tint?: Tint;

  position?: Point;
  velocity?: Point;
  /** Follows a paddle: the position is the paddle's plus the offset. */
  anchor?: { side: Side; offset: Point };
  /** Stretches its streak after the ball. */
  chasesBall?: true;

  /** One straight piece of the ball's trail, which took `flown` seconds to fly. */
  streak?: { from: Point; to: Point; flown: number };
  spark?: { radius: number };
  ripple?: { radius: number };
  flare?: { width: number; height: number };
  plusOne?: true;
  recoil?: { side: Side; distance: number };
  shake?: { distance: number };
}

/** How long any place on the trail stays lit. */
export const TRAIL_SECONDS = 0.36;

/** From 1 at birth to 0 at death. */
export function lifeLeft({ life }: Effect): number {
  return 1 - life.age / life.span;
}
