import type { Point } from '../geometry/Point.ts';
import { directionOf, opposite, SIDES, type Side } from '../geometry/Side.ts';
import { Vector } from '../geometry/Vector.ts';
import type { Arena } from './Arena.ts';
import { ARENA_PADDLE_INSET, LARGEST_BALL } from './ArenaPlan.ts';

/** From each goal line, the strip that must be clear: the paddle, and room for a ball in front of it. */
export const LANE_WIDTH = ARENA_PADDLE_INSET + 3 * LARGEST_BALL;

/** The court is searched in steps this long. */
const STEP = 4;

export interface Flaw {
  readonly what: string;
  readonly at: Point;
}

/** Whatever stops an arena from being played. */
export function flawsOf(arena: Arena): Flaw[] {
  const centre = new Vector(0, 0);
  const flaws = [
    ...(isBlocked(arena, centre)
      ? [{ what: 'the serve is blocked: a wall or bumper is on the centre spot', at: centre }]
      : []),
    ...SIDES.flatMap((side) => laneFlaw(arena, side) ?? []),
    ...arena.plan.portals.flatMap(({ exit }) => exitFlaw(arena, new Vector(exit.x, exit.y)) ?? []),
  ];
  return flaws.length > 0 ? flaws : crossingFlaws(arena).slice(0, 1);
}

function isBlocked({ fixtures }: Arena, ball: Vector): boolean {
  return fixtures.some((fixture) => fixture.isSolid && fixture.overlaps(ball, LARGEST_BALL));
}

function laneFlaw({ plan, grid }: Arena, side: Side): Flaw | undefined {
  const { width, height } = plan.court;
  for (let y = STEP - height / 2; y <= height / 2 - STEP; y += STEP) {
    for (let depth = STEP; depth <= LANE_WIDTH - STEP; depth += STEP) {
      const at = new Vector(directionOf(side) * (width / 2 - depth), y);
      const kind = grid
        .along(at, at)
        .find(
          ({ edge, fixture }) => (fixture.isSolid || fixture.role.kind === 'portal') && edge.gapTo(at) < STEP * 0.75,
        )?.fixture.role.kind;
      if (kind) return { what: `the ${side} paddle's lane is blocked by a ${kind}`, at };
    }
  }
  return undefined;
}

function exitFlaw(arena: Arena, at: Vector): Flaw | undefined {
  const { width, height } = arena.plan.court;
  const isInPlay = Math.abs(at.x) <= width / 2 - LANE_WIDTH && Math.abs(at.y) <= height / 2 - LARGEST_BALL;
  if (!isInPlay) return { what: "a portal leads off the court, or into a paddle's lane", at };
  return isBlocked(arena, at) ? { what: 'a portal leads into a wall', at } : undefined;
}

function crossingFlaws(arena: Arena): Flaw[] {
  const laneX = (side: Side): number => directionOf(side) * (arena.plan.court.width / 2 - ARENA_PADDLE_INSET);
  const trips = SIDES.flatMap((side) => [
    { side, from: `the ${opposite(side)} paddle`, start: { x: laneX(opposite(side)), y: 0 } },
    { side, from: 'the serve', start: { x: 0, y: 0 } },
  ]);
  return trips.flatMap(({ side, from, start }) => {
    const at = farthestToward(side, start, arena);
    const isAcross = directionOf(side) * (at.x - laneX(side)) >= 0;
    return isAcross ? [] : { what: `there is no way across: from ${from}, the ball can get no farther ${side}`, at };
  });
}

/** Floods the court from a place, through portals too, wherever the ball fits. */
function farthestToward(side: Side, start: Point, { plan, grid }: Arena): Point {
  const { width, height } = plan.court;
  const seen = new Set<number>();
  const reached: Vector[] = [];
  const visit = (x: number, y: number): void => {
    const key = Math.round(x / STEP) * 10_000 + Math.round(y / STEP);
    if (seen.has(key) || Math.abs(x) > width / 2 || Math.abs(y) > height / 2 - LARGEST_BALL) return;
    seen.add(key);
    const at = new Vector(x, y);
    const touched = grid.along(at, at).filter(({ edge }) => edge.gapTo(at) < LARGEST_BALL);
    if (!touched.some(({ fixture }) => fixture.isSolid)) reached.push(at);
  };

  let farthest = start;
  visit(start.x, start.y);
  for (const at of reached) {
    if (directionOf(side) * (at.x - farthest.x) > 0) farthest = at;
    for (const step of [-STEP, STEP]) {
      visit(at.x + step, at.y);
      visit(at.x, at.y + step);
    }
    for (const { edge, fixture } of grid.along(at, at)) {
      if (fixture.role.kind === 'portal' && edge.gapTo(at) < 0.5 * LARGEST_BALL)
        visit(fixture.role.exit.x, fixture.role.exit.y);
    }
  }
  return farthest;
}
