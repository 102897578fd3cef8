import { Game, presets } from '../game/index.ts';
import { directionOf, opposite, Position, SIDES, Vector, type Point, type Side } from '../shared/index.ts';
import type { Arena } from './Arena.ts';
import { ARENA_PADDLE_INSET, MAX_BALL_RADIUS } from './ArenaPlan.ts';
import type { Fixture } from './Fixture.ts';

/** From each goal line, the strip that must be clear: the paddle, and room for a ball in front of it. */
const LANE_WIDTH = ARENA_PADDLE_INSET + 3 * MAX_BALL_RADIUS;

/** The distance between the points that are tested. */
const STEP = 4;

const SERVES_TRIED = 40;

export interface Flaw {
  readonly what: string;
  readonly at: Point;
}

/** The reasons why an arena cannot be played. Empty if it can. */
export function flawsOf(arena: Arena): Flaw[] {
  const at = Position.CENTRE;
  const flaws = [
    ...(isBlocked(arena, at) ? [{ what: 'the serve is blocked: a wall or bumper is on the centre spot', at }] : []),
    ...SIDES.flatMap((side) => laneFlaw(arena, side) ?? []),
    ...arena.plan.portals.flatMap(({ exit }) => exitFlaw(arena, exit) ?? []),
  ];
  if (flaws.length > 0) return flaws;

  const flaw = crossingFlaws(arena)[0] ?? serveFlaw(arena);
  return flaw ? [flaw] : [];
}

function isBlocked({ fixtures }: Arena, ball: Point): boolean {
  return fixtures.some((fixture) => fixture.isSolid && fixture.overlaps(ball, MAX_BALL_RADIUS));
}

function laneFlaw({ plan, grid, fixtures }: Arena, side: Side): Flaw | undefined {
  const { width, height } = plan.court;
  const isInTheWay = ({ isSolid, role }: Fixture): boolean => isSolid || role.kind === 'portal';
  const blockedBy = ({ role }: Fixture, at: Point): Flaw => ({
    what: `the ${side} paddle's lane is blocked by a ${role.kind}`,
    at,
  });

  const paddle = new Vector(directionOf(side) * (width / 2 - ARENA_PADDLE_INSET), 0);
  const cover = fixtures.find((fixture) => isInTheWay(fixture) && fixture.overlaps(paddle, 0));
  if (cover) return blockedBy(cover, paddle);

  for (let y = STEP - height / 2; y <= height / 2 - STEP; y += STEP) {
    for (let depth = STEP; depth <= LANE_WIDTH - STEP; depth += STEP) {
      const at = new Vector(directionOf(side) * (width / 2 - depth), y);
      const blocker = grid
        .along(at, at)
        .find(({ edge, fixture }) => isInTheWay(fixture) && edge.gapTo(at) < STEP * 0.75);
      if (!blocker) continue;
      // Report a point inside the blocker, so that the message names the right tile.
      const around = [STEP, -STEP].flatMap((dx) => [STEP, -STEP].map((dy) => ({ x: at.x + dx, y: y + dy })));
      const inside = around.find((place) => blocker.fixture.overlaps(place, 0)) ?? at;
      return blockedBy(blocker.fixture, inside);
    }
  }
  return undefined;
}

function exitFlaw(arena: Arena, at: Point): Flaw | undefined {
  const { width, height } = arena.plan.court;
  const isInPlay = Math.abs(at.x) <= width / 2 - LANE_WIDTH && Math.abs(at.y) <= height / 2 - MAX_BALL_RADIUS;
  if (!isInPlay) return { what: "a portal leads off the court, or into a paddle's lane", at };
  return isBlocked(arena, at) ? { what: 'a portal leads into a wall', at } : undefined;
}

function crossingFlaws(arena: Arena): Flaw[] {
  const laneX = arena.plan.court.width / 2 - ARENA_PADDLE_INSET;
  const routes = SIDES.flatMap((side) => [
    { side, from: `the ${opposite(side)} paddle`, start: new Vector(-directionOf(side) * laneX, 0) },
    { side, from: 'the serve', start: new Vector(0, 0) },
  ]);
  return routes.flatMap(({ side, from, start }) => {
    const at = deadEndToward(side, start, laneX, arena);
    return at ? { what: `there is no way across: from ${from}, the ball can get no farther ${side}`, at } : [];
  });
}

/** Flood fills where the ball fits, through portals too. Returns the farthest point, or undefined if the lane is reached. */
function deadEndToward(side: Side, start: Point, laneX: number, { plan, grid }: Arena): Point | undefined {
  const { width, height } = plan.court;
  const direction = directionOf(side);
  const seen = new Set<number>();
  const stack = [start];
  let farthest = start;

  for (let at = stack.pop(); at; at = stack.pop()) {
    const { x, y } = at;
    const key = Math.round(x / STEP) * 10_000 + Math.round(y / STEP);
    if (seen.has(key) || Math.abs(x) > width / 2 || Math.abs(y) > height / 2 - MAX_BALL_RADIUS) continue;
    seen.add(key);

    const touched = grid
      .along(at, at)
      .flatMap(({ edge, fixture }) => (edge.gapTo(at) < MAX_BALL_RADIUS ? fixture : []));
    if (touched.some(({ isSolid }) => isSolid)) continue;
    if (direction * x >= laneX) return undefined;
    if (direction * x > direction * farthest.x) farthest = at;

    for (const { role } of touched) if (role.kind === 'portal') stack.push(role.exit);
    // The step toward the lane is pushed last, so it is tried first.
    const ahead = direction * STEP;
    stack.push({ x: x - ahead, y }, { x, y: y - STEP }, { x, y: y + STEP }, { x: x + ahead, y });
  }
  return farthest;
}

/** Tries real serves. A way across may exist that no serve finds, as when portals keep sending the ball back. */
function serveFlaw(arena: Arena): Flaw | undefined {
  const laneEdge = arena.plan.court.width / 2 - LANE_WIDTH;
  for (let seed = 0; seed < SERVES_TRIED; seed++) {
    const game = new Game(presets.modern, seed, { arena });
    game.start();
    while (!game.advance(0, 0).some(({ type }) => type === 'let')) {
      if (Math.abs(game.ball.position.x) > laneEdge) return undefined;
    }
  }
  return { what: 'there is no way across: no serve ever reaches a paddle', at: { x: 0, y: 0 } };
}
