import { presets } from '../game/index.ts';
import { Vector, type Point } from '../shared/index.ts';
import type { Arena } from './Arena.ts';
import type { ArenaPlan } from './ArenaPlan.ts';
import type { Fixture } from './Fixture.ts';
import type { Nearby } from './Grid.ts';

const MIN_BALL_RADIUS = Math.min(...Object.values(presets).map(({ ballRadius }) => ballRadius));

/** The court is searched in steps this long. */
const STEP = 2;

/** No place is farther than this from a searched one. Allowing for it, nothing in reach is ever called unreachable. */
const TOLERANCE = STEP * 0.71;

/**
 * The bumpers, boosts, portals and pickups whose edge no ball can touch, so that they never take effect:
 * those inside a wall or sealed off, for example. They are no flaw, since the arena plays well without them.
 */
export function unreachableFixtures({ plan, grid, fixtures }: Arena): Fixture[] {
  const unreached = new Set(fixtures.filter(({ role }) => role.kind !== 'wall'));
  const lastColumn = Math.ceil(plan.court.width / 2 / STEP);
  const lastRow = Math.floor((plan.court.height / 2 - MIN_BALL_RADIUS + TOLERANCE) / STEP);
  const seen = new Uint8Array((2 * lastColumn + 1) * (2 * lastRow + 1));
  const waiting: Vector[] = [];

  const visit = ({ x, y }: Point): void => {
    const [column, row] = [Math.round(x / STEP), Math.round(y / STEP)];
    const index = (row + lastRow) * (2 * lastColumn + 1) + column + lastColumn;
    if (Math.abs(column) > lastColumn || Math.abs(row) > lastRow || seen[index]) return;
    seen[index] = 1;
    waiting.push(new Vector(column * STEP, row * STEP));
  };

  visit({ x: 0, y: 0 });
  while (waiting.length > 0 && unreached.size > 0) {
    const at = waiting.pop()!;
    const nearby = grid.along(at, at);
    if (nearby.some(({ edge, fixture }) => fixture.isSolid && edge.gapTo(at) < MIN_BALL_RADIUS - TOLERANCE)) continue;

    let wallGap: number | undefined;
    for (const { edge, fixture } of nearby) {
      if (!unreached.has(fixture) || edge.gapTo(at) > MIN_BALL_RADIUS + TOLERANCE) continue;
      // Where a bumper's edge lies along a wall's, the ball bounces off the wall.
      if (fixture.isSolid && (wallGap ??= gapToWall(nearby, at)) < edge.gapTo(at) + 1e-6) continue;
      unreached.delete(fixture);
      if (fixture.role.kind === 'portal') visit(fixture.role.exit);
    }
    for (const step of [-STEP, STEP]) {
      visit({ x: at.x + step, y: at.y });
      visit({ x: at.x, y: at.y + step });
    }
  }
  return [...unreached];
}

function gapToWall(nearby: readonly Nearby[], ball: Vector): number {
  return Math.min(...nearby.map(({ edge, fixture }) => (fixture.role.kind === 'wall' ? edge.gapTo(ball) : Infinity)));
}

/** An arena's plan with some of its bumpers, boosts, portals and pickups taken out. */
export function planWithout(unwanted: readonly Fixture[], { plan }: Arena): ArenaPlan {
  const shapes = new Set(unwanted.map(({ shape }) => shape));
  const spots = new Set(unwanted.flatMap(({ role }) => (role.kind === 'pickup' ? role.spot : [])));
  return {
    ...plan,
    bumpers: plan.bumpers.filter((shape) => !shapes.has(shape)),
    boosts: plan.boosts.filter((shape) => !shapes.has(shape)),
    portals: plan.portals.filter(({ shape }) => !shapes.has(shape)),
    pickups: plan.pickups.filter((_, spot) => !spots.has(spot)),
  };
}
