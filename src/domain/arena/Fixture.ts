import type { Point } from '../shared/index.ts';
import { PICKUP_RADIUS, type ArenaPlan, type Shape } from './ArenaPlan.ts';
import { edgesOf, encloses, type Edge } from './Edge.ts';

type Role =
  | { readonly kind: 'wall' | 'bumper' | 'boost' }
  | { readonly kind: 'portal'; readonly exit: Point }
  | { readonly kind: 'pickup'; readonly spot: number };

/** One wall, bumper, boost, portal or pickup spot. */
export class Fixture {
  readonly edges: readonly Edge[];
  /** The ball bounces off it. Anything else is a trigger, which the ball flies into. */
  readonly isSolid: boolean;

  constructor(
    readonly role: Role,
    readonly shape: Shape,
  ) {
    this.edges = edgesOf(shape);
    this.isSolid = role.kind === 'wall' || role.kind === 'bumper';
  }

  overlaps(ball: Point, radius: number): boolean {
    return this.edges.some((edge) => edge.gapTo(ball) < radius) || (this.shape.isClosed && encloses(this.edges, ball));
  }
}

export function fixturesOf({ walls, bumpers, boosts, portals, pickups }: ArenaPlan): Fixture[] {
  return [
    ...walls.map((shape) => new Fixture({ kind: 'wall' }, shape)),
    ...bumpers.map((shape) => new Fixture({ kind: 'bumper' }, shape)),
    ...boosts.map((shape) => new Fixture({ kind: 'boost' }, shape)),
    ...portals.map(({ shape, exit }) => new Fixture({ kind: 'portal', exit }, shape)),
    ...pickups.map(
      (at, spot) => new Fixture({ kind: 'pickup', spot }, { outlines: [[at]], isClosed: false, radius: PICKUP_RADIUS }),
    ),
  ];
}
