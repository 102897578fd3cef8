import { flawsOf, planWithout, unreachableFixtures } from '../../../src/domain/arena/index.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { box, circle, line } from '../../support/shapes.ts';

const arenaWith = (plan) =>
  aGame()
    .withArena({ court: { width: 480, height: 280 }, ...plan })
    .build().arena;
const unreachableIn = (plan) => unreachableFixtures(arenaWith(plan)).map(({ role }) => role.kind);

const BLOCK = box(40, -120, 140, -20);
/** The same square as a room, with a door of this width in its left side. */
const roomWithDoor = (width) =>
  line(0, 40, -71 - width / 2, 40, -120, 140, -120, 140, -20, 40, -20, 40, -71 + width / 2);
const MIDDLE = { x: 90, y: -70 };
const portal = (from, exit) => ({ shape: circle(from.x, from.y, 10), exit });

describe('no ball can reach', () => {
  it.each([
    ['a pickup in a wall', { walls: [BLOCK], pickups: [MIDDLE] }, ['pickup']],
    ['a boost just inside a wall', { walls: [BLOCK], boosts: [box(44, -116, 136, -24)] }, ['boost']],
    ['a bumper in a wall', { walls: [BLOCK], bumpers: [circle(90, -70, 50)] }, ['bumper']],
    ['a bumper that a wall covers exactly', { walls: [BLOCK], bumpers: [BLOCK] }, ['bumper']],
    ['a pickup in a bumper', { bumpers: [BLOCK], pickups: [MIDDLE] }, ['pickup']],
    ['a pickup behind a door too narrow for any ball', { walls: [roomWithDoor(6)], pickups: [MIDDLE] }, ['pickup']],
    ['a boost beyond a sideline', { boosts: [box(0, 144, 50, 160), box(0, -160, 50, -144)] }, ['boost', 'boost']],
    ['a boost far behind a goal line', { boosts: [box(247, -9, 260, 9), box(-260, -9, -247, 9)] }, ['boost', 'boost']],
    ['a boost just beyond a sideline', { boosts: [box(0, 142.5, 50, 160)] }, ['boost']],
    ['the edge of a boost that covers the court', { boosts: [box(-300, -200, 300, 200)] }, ['boost']],
    [
      'a portal that only leads out of a sealed room',
      { walls: [roomWithDoor(0)], portals: [portal(MIDDLE, { x: -90, y: 0 })] },
      ['portal'],
    ],
  ])('%s', (_, plan, kinds) => {
    expect(unreachableIn(plan)).toEqual(kinds);
    expect(flawsOf(arenaWith(plan))).toEqual([]);
  });
});

describe('a ball can reach', () => {
  it.each([
    ['a pickup that sticks out of a wall', { walls: [BLOCK], pickups: [{ x: 59, y: -70 }] }],
    ['a bumper that sticks out of a wall', { walls: [BLOCK], bumpers: [circle(90, -70, 52)] }],
    ['a pickup behind a door that only the smallest ball fits', { walls: [roomWithDoor(10)], pickups: [MIDDLE] }],
    ['a boost that just reaches over a sideline', { boosts: [box(0, 142.4, 50, 160), box(0, -160, 50, -142.4)] }],
    ['a boost just behind each goal line', { boosts: [box(246, -9, 260, 9), box(-260, -9, -246, 9)] }],
    ['a boost along the face of a wall', { walls: [BLOCK], boosts: [BLOCK] }],
    ['a bumper that lies along a boost', { bumpers: [BLOCK], boosts: [BLOCK] }],
    ['a pickup inside a boost', { boosts: [BLOCK], pickups: [MIDDLE] }],
    ['a boost in each corner', { boosts: [circle(-238, -138, 3), circle(238, 138, 3)] }],
    [
      'a pickup in a sealed room that a portal leads into',
      { walls: [roomWithDoor(0)], pickups: [MIDDLE], portals: [portal({ x: -90, y: 0 }, { x: 120, y: -40 })] },
    ],
  ])('%s', (_, plan) => {
    expect(unreachableIn(plan)).toEqual([]);
  });
});

it('removes from a plan what no ball reaches, and keeps the rest', () => {
  const around = (at) => ({
    bumpers: [circle(at.x, at.y, 5)],
    boosts: [circle(at.x, at.y, 15)],
    portals: [portal(at, { x: 0, y: 50 })],
    pickups: [at],
  });
  const [inside, outside] = [around(MIDDLE), around({ x: -90, y: 70 })];
  const both = Object.fromEntries(Object.keys(inside).map((kind) => [kind, [...inside[kind], ...outside[kind]]]));
  const arena = arenaWith({ walls: [BLOCK], ...both });

  expect(planWithout(unreachableFixtures(arena), arena)).toEqual({ ...arena.plan, ...outside });
});
