import { Arena, boundsOf, middleOf } from '../../../src/domain/arena/index.ts';
import { createRules, presets } from '../../../src/domain/game/index.ts';
import { Vector } from '../../../src/domain/shared/index.ts';
import { box, circle, line, polygon } from '../../support/shapes.ts';

const EMPTY = { court: { width: 960, height: 540 }, walls: [], bumpers: [], boosts: [], portals: [], pickups: [] };
const anArena = (plan) => new Arena({ ...EMPTY, ...plan });

describe('a plan', () => {
  it('is copied, without any unknown field', () => {
    const portals = [{ shape: circle(-5, -6, 7), exit: { x: -8, y: -9 } }];
    const plan = {
      ...EMPTY,
      walls: [box(1, 2, 3, 4)],
      bumpers: [circle(1, 2, 3)],
      boosts: [line(1, 2, 3, 4, 5)],
      portals,
      pickups: [{ x: 1, y: 2 }],
    };

    expect(anArena({ ...plan, author: 'me' }).plan).toEqual(plan);
  });

  it('becomes fixtures, of which only walls and bumpers are solid', () => {
    const shapes = [circle(0, 100, 9)];
    const { fixtures } = anArena({ walls: shapes, bumpers: shapes, boosts: shapes, pickups: [{ x: 0, y: 0 }] });

    expect(Object.fromEntries(fixtures.map(({ role, isSolid }) => [role.kind, isSolid]))).toEqual({
      wall: true,
      bumper: true,
      boost: false,
      pickup: false,
    });
  });

  it.each([
    [{ court: { width: 249, height: 540 } }, 'arena.court.width must be a number from 250 to 2500, not 249'],
    [{ walls: [{ ...circle(0, 0, 1), outlines: [] }] }, 'arena.walls[0].outlines must be a list of 1 to 20000 items'],
    [{ bumpers: [circle(0, 0, -1)] }, 'arena.bumpers[0].radius must be a number from 0'],
    [{ pickups: Array(201).fill({ x: 0, y: 0 }) }, /must be a list of 0 to 200 items, not .{80}…$/],
    [
      { walls: Array(2).fill({ ...circle(0, 0, 1), outlines: [Array(10_001).fill({ x: 0, y: 0 })] }) },
      'over 20000 corners',
    ],
    [{ walls: Array(401).fill(circle(99, 99, 1)) }, 'too crowded: over 400 edges meet in one place'],
  ])('that is impossible or too large is refused (%#)', (plan, cause) => {
    expect(() => anArena(plan)).toThrow(cause);
  });

  it('may have as many corners as the limit says', () => {
    const farAway = { ...circle(0, 0, 1), outlines: [Array(20_000).fill({ x: 9000, y: 9000 })] };

    expect(anArena({ walls: [farAway] }).plan.walls).toHaveLength(1);
  });

  it('may have as many edges in one place as the limit says', () => {
    expect(anArena({ walls: Array(400).fill(circle(99, 99, 1)) }).fixtures).toHaveLength(400);
  });
});

describe('rules in an arena', () => {
  it.each([{ width: 961, height: 540 }, { width: 960, height: 541 }, EMPTY.court])(
    'take its court and its lanes (%#)',
    (court) => {
      for (const rules of Object.values(presets))
        expect(anArena({ court }).fit(rules)).toEqual({ ...rules, court, paddleInset: 40 });
      expect(anArena({ court }).fit(createRules({ ...presets.modern, paddleInset: 99 })).paddleInset).toBe(40);
    },
  );

  it('are not copied if they already fit', () => {
    expect(anArena().fit(presets.modern)).toBe(presets.modern);
  });

  it('cannot have a ball too large for it', () => {
    expect(() => anArena().fit(createRules({ ...presets.modern, ballRadius: 11 }))).toThrow(
      'in an arena, rules.ballRadius must be',
    );
  });
});

it('finds the bounds of shapes, and what is inside one', () => {
  const shapes = [circle(10, 20, 5), line(1, 30, -8, 40, 2)];
  expect([boundsOf(shapes), middleOf(shapes)]).toEqual([
    { left: 5, top: -9, right: 41, bottom: 25 },
    { x: 23, y: 8 },
  ]);

  const corners = [0, 0, 100, 50, 20, 100];
  const [solid, bent] = anArena({ walls: [polygon(...corners), line(0, ...corners)] }).fixtures;
  const isInside = (fixture, x, y) => fixture.overlaps(new Vector(x, y), 0);
  expect(
    [
      [30, 50],
      [55, 30],
      [65, 30],
      [3, 30],
      [50, 75],
      [70, 75],
      [-30, 50],
    ].map((at) => isInside(solid, ...at)),
  ).toEqual([true, true, false, false, true, false, false]);
  expect([isInside(bent, 30, 50), bent.edges.length, solid.edges.length]).toEqual([false, 2, 3]);
});

it('the grid lists each edge wherever a ball could touch it, and nowhere far from it', () => {
  const { grid, fixtures } = anArena({ walls: [line(5, -300, -200, 310, 220), circle(470, -260, 30)] });
  const wrongPlaces = [];

  for (let x = -480; x <= 480; x += 17) {
    for (let y = -270; y <= 270; y += 13) {
      const ball = new Vector(x, y);
      const nearby = grid.along(ball, ball).map(({ fixture }) => fixture);
      for (const fixture of fixtures) {
        const gap = fixture.edges[0].gapTo(ball);
        if (nearby.includes(fixture) ? gap > 28 : gap <= 10) wrongPlaces.push([x, y]);
      }
    }
  }

  expect(wrongPlaces).toEqual([]);
});

describe('the grid calls a flight clear', () => {
  const { grid } = anArena({ walls: [line(5, -100, -60, 110, 70), circle(200, -100, 30)] });

  it('only if it has no edge to test', () => {
    const counts = { clear: 0, wrong: 0 };
    for (let x = -200; x <= 300; x += 5) {
      for (let y = -200; y <= 150; y += 5) {
        for (const [dx, dy] of [
          [11.9, 11.9],
          [-11.9, 11.9],
          [-11.9, -11.9],
          [11.9, -11.9],
        ]) {
          if (!grid.isClear({ x, y }, { x: dx * 2, y: dy * 2 }, 0.5)) continue;
          counts.clear++;
          if (grid.along({ x, y }, { x: x + dx, y: y + dy }).length > 0) counts.wrong++;
        }
      }
    }

    expect(counts.wrong).toBe(0);
    expect(counts.clear).toBeGreaterThan(20_000);
  });

  it.each([
    { x: -24, y: 0 },
    { x: 0, y: 24 },
  ])('only if it is shorter than a cell (%j)', (velocity) => {
    expect([0.49, 0.5].map((seconds) => grid.isClear({ x: -400, y: 200 }, velocity, seconds))).toEqual([true, false]);
  });
});
