import { presets } from '../game/index.ts';
import { Vector, type Point } from '../shared/index.ts';
import type { Arena } from './Arena.ts';
import type { ArenaPlan } from './ArenaPlan.ts';
import type { FixtureEdge } from './EdgeGrid.ts';
import type { Fixture } from './Fixture.ts';

const MIN_BALL_RADIUS = Math.min(...Object.values(presets).map(({ ballRadius }) => ballRadius));

/** The step of the flood fill. */
const STEP = 2;

/** No point is farther than this from a visited one. With this margin, nothing reachable is reported. */
const TOLERANCE = STEP * 0.71;

/**
 * The bumpers, boosts, portals and pickups whose edge no ball can touch, so that they never take effect:
 * those inside a wall or sealed off, for example. They are not flaws, since the arena can be played without them.
 */
export function unreachableFixtures({ plan, grid, fixtures }: Arena): Fixture[] {
  const unreached = new Set(fixtures.filter(({ role }) => role.kind !== 'wall'));
  const lastColumn = Math.ceil(plan.court.width / 2 / STEP);
  const lastRow = Math.floor((plan.court.height / 2 - MIN_BALL_RADIUS + TOLERANCE) / STEP);
  const seen = new Uint8Array((2 * lastColumn + 1) * (2 * lastRow + 1));
  const stack: Vector[] = [];

  const visit = ({ x, y }: Point): void => {
    const [column, row] = [Math.round(x / STEP), Math.round(y / STEP)];
    const index = (row + lastRow) * (2 * lastColumn + 1) + column + lastColumn;
    if (Math.abs(column) > lastColumn || Math.abs(row) > lastRow || seen[index]) return;
    seen[index] = 1;
    stack.push(new Vector(column * STEP, row * STEP));
  };

  visit({ x: 0, y: 0 });
  while (stack.length > 0 && unreached.size > 0) {
    const at = stack.pop()!;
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

function gapToWall(nearby: readonly FixtureEdge[], ball: Vector): number {
  return Math.min(...nearby.map(({ edge, fixture }) => (fixture.role.kind === 'wall' ? edge.gapTo(ball) : Infinity)));
}

/** An arena's plan with some of its bumpers, boosts, portals and pickups removed. */
export function planWithout(removed: readonly Fixture[], { plan }: Arena): ArenaPlan {
  const shapes = new Set(removed.map(({ shape }) => shape));
  const spots = new Set(removed.flatMap(({ role }) => (role.kind === 'pickup' ? role.spot : [])));
  return {
    ...plan,
    bumpers: plan.bumpers.filter((shape) => !shapes.has(shape)),
    boosts: plan.boosts.filter((shape) => !shapes.has(shape)),
    portals: plan.portals.filter(({ shape }) => !shapes.has(shape)),
    pickups: plan.pickups.filter((_, spot) => !spots.has(spot)),
  };
}
