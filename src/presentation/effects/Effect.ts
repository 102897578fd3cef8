import type { Point, Side } from '../../domain/shared/index.ts';

/** Which of the theme's colours to use. */
export type Tint = Side | 'ball' | 'bumper' | 'boost' | 'portal' | 'power';

/** An entity: only a set of components. Each system selects the entities that have the components it needs. */
export interface Effect {
  /** In seconds. */
  life: { age: number; span: number };
  tint?: Tint;

  position?: Point;
  velocity?: Point;
  /** Follows a paddle: the position is the paddle's plus the offset. */
  anchor?: { side: Side; offset: Point };
  /** The end of its streak follows the ball. */
  followsBall?: true;

  /** One straight piece of the ball's trail, which the ball covered in `duration` seconds. */
  streak?: { from: Point; to: Point; duration: number };
  spark?: { radius: number };
  ripple?: { radius: number };
  flare?: { width: number; height: number };
  plusOne?: true;
  recoil?: { side: Side; distance: number };
  shake?: { distance: number };
}

/** How long each part of the trail takes to fade. */
export const TRAIL_SECONDS = 0.36;

/** From 1 when the effect is added to 0 when it is removed. */
export function lifeLeft({ life }: Effect): number {
  return 1 - life.age / life.span;
}
