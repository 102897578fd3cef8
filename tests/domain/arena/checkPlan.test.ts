import { arenaPlans } from '../../../src/domain/arena/arenaPlans.ts';
import { checkPlan } from '../../../src/domain/arena/checkPlan.ts';
import { circle } from '../../support/shapes.ts';

const { pinball } = arenaPlans;
const dot = circle(0, 0, 1);
const spot = { x: 0, y: 0 };

it.each([
  [{ court: { width: 960, height: 249 } }, 'arena.court.height must be a number from 250 to 2500, not 249'],
  [{ boosts: [circle(100_001, 0, 1)] }, 'arena.boosts[0].outlines[0][0].x must be a number from -100000 to 100000'],
  [{ pickups: [spot, { x: 0, y: NaN }] }, 'arena.pickups[1].y must be'],
  [{ portals: [{ shape: circle(0, 0, -1), exit: spot }] }, 'arena.portals[0].shape.radius must be'],
  [{ portals: [{ shape: dot, exit: { x: NaN, y: 0 } }] }, 'arena.portals[0].exit.x must be'],
])('a plan that is outside its limits is refused with the name of the field (%#)', (change, message) => {
  expect(() => checkPlan({ ...pinball, ...change })).toThrow(message);
});
