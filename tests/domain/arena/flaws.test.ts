import { flawsOf } from '../../../src/domain/arena/index.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { box, circle } from '../../support/shapes.ts';

// The lanes begin at x = ±170, and the paddles stand at ±200.
const court = { width: 480, height: 280 };
const flawsIn = (plan) =>
  flawsOf(
    aGame()
      .withArena({ court, ...plan })
      .build().arena,
  );
const portalTo = (x, y) => ({ portals: [{ shape: circle(0, -100, 9), exit: { x, y } }] });
const wallAt = (x, top = -140, bottom = 140) => box(x, top, x + 10, bottom);

describe('an arena that cannot be played', () => {
  it.each([
    [{ bumpers: [circle(15, 0, 10)] }, 'the serve is blocked', { x: 0, y: 0 }],
    [
      { portals: [{ shape: box(-300, -200, -160, 200), exit: { x: 0, y: 99 } }] },
      "left paddle's lane is blocked by a portal",
      { x: -200, y: 0 },
    ],
    [{ walls: [circle(200, 100, 3)] }, "the right paddle's lane is blocked by a wall", { x: 200, y: 100 }],
    [{ walls: [box(210, 60, 230, 80)] }, 'lane is blocked', { x: 228, y: 64 }],
    [{ walls: [box(150, 60, 177, 80)] }, 'lane is blocked', { x: 172, y: 64 }],
    [{ walls: [box(190, 137, 210, 150)] }, 'lane is blocked', { y: 140 }],
    [{ walls: [box(190, -150, 210, -137)] }, 'lane is blocked', { y: -140 }],
    [{ walls: [circle(0, 100, 30)], ...portalTo(0, 100) }, 'leads into a wall', { y: 100 }],
    [portalTo(0, 131), 'leads off the court', { y: 131 }],
    [portalTo(-171, 0), "or into a paddle's lane", { x: -171 }],
    [{ walls: [wallAt(100, -140, -9), wallAt(100, 9, 140)] }, 'no way across', {}],
    [
      { walls: [wallAt(80)], portals: [{ shape: circle(130, 0, 9), exit: { x: 0, y: 99 } }] },
      'from the left paddle, the ball can get no farther right',
      { x: 68, y: 0 },
    ],
    [
      {
        walls: [wallAt(80)],
        portals: [
          { shape: circle(130, 0, 9), exit: { x: 0, y: 99 } },
          { shape: circle(-260, 0, 9), exit: { x: 130, y: 99 } },
        ],
      },
      'from the left paddle, the ball can get no farther right',
      { x: 68 },
    ],
    [{ walls: [wallAt(-100)] }, 'from the right paddle, the ball can get no farther left', { x: -80 }],
    [{ walls: [wallAt(-100, -122)] }, 'no way across', {}],
    [
      {
        walls: [wallAt(-60), wallAt(50)],
        portals: [-120, 120].map((x) => ({ shape: circle(x, 0, 9), exit: { x: -x, y: 0 } })),
      },
      'from the serve, the ball can get no farther left',
      { x: -40 },
    ],
    [
      { portals: [-80, 80].map((x) => ({ shape: box(x - 15, -140, x + 15, 140), exit: { x: -x, y: 0 } })) },
      'no serve ever reaches',
      { x: 0, y: 0 },
    ],
  ])('has a flaw that says what is wrong, and where (%#)', (plan, what, at) => {
    expect(flawsIn(plan)).toMatchObject([{ what: expect.stringContaining(what), at }]);
  });
});

describe('an arena can be played', () => {
  it.each([
    ['with a boost or a pickup in a lane', { boosts: [circle(200, 0, 20)], pickups: [{ x: -200, y: 50 }] }],
    ['with a bumper that only touches the largest ball at the serve', { bumpers: [circle(0, 20, 10)] }],
    [
      'along a sideline, where the largest ball just fits',
      { court: { ...court, height: 284 }, walls: [wallAt(100, -122, 142)] },
    ],
    ['with a wall up to the edge of a lane', { walls: [box(150, 60, 170, 80)] }],
    ['with walls beyond the sidelines', { walls: [box(170, 140, 240, 200), box(170, -200, 240, -140)] }],
    ['with a portal to the very edge of play', portalTo(170, 130)],
    ['through a gap that the largest ball just fits', { walls: [wallAt(100, -140, -10), wallAt(100, 10, 140)] }],
    ['over a wall', { walls: [wallAt(100, -100)] }],
    ['under a wall, and past a boost', { walls: [wallAt(100, -140, 100)], boosts: [circle(105, 120, 9)] }],
    ['by turning back out of a pocket', { walls: [wallAt(40, -40, 40), box(-40, -50, 50, -40), box(-40, 40, 50, 50)] }],
    [
      'through a wall, by portals',
      { walls: [wallAt(80)], portals: [40, 130].map((x) => ({ shape: circle(x, 0, 20), exit: { x: 170 - x, y: 0 } })) },
    ],
  ])('%s', (_, plan) => {
    expect(flawsIn(plan)).toEqual([]);
  });
});
