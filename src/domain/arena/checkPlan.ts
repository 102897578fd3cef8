import { guardLength, guardRange, type Point } from '../shared/index.ts';
import type { ArenaPlan, Portal, Shape } from './ArenaPlan.ts';

export const MAX_CORNERS = 20_000;
/** The limit for portals, and separately for pickups. */
export const MAX_SPOTS = 200;
const MIN_COURT_LENGTH = 250;
const MAX_COURT_LENGTH = 2500;
const MAX_COORDINATE = 100_000;

/** Guards a plan's limits and returns a copy. A stored arena's id is a hash of the copy, so the key order must stay. */
export function checkPlan(plan: ArenaPlan): ArenaPlan {
  let corners = 0;

  const checkPoint = (name: string, { x, y }: Point): Point => {
    if (++corners > MAX_CORNERS) throw new RangeError(`the arena has over ${MAX_CORNERS} corners`);
    return {
      x: guardRange(`${name}.x`, x, -MAX_COORDINATE, MAX_COORDINATE),
      y: guardRange(`${name}.y`, y, -MAX_COORDINATE, MAX_COORDINATE),
    };
  };
  const checkOutline = (name: string, points: readonly Point[]): readonly Point[] =>
    checkList(name, points, 1, MAX_CORNERS, checkPoint);
  const checkShape = (name: string, { outlines, isClosed, radius }: Shape): Shape => ({
    outlines: checkList(`${name}.outlines`, outlines, 1, MAX_CORNERS, checkOutline),
    isClosed,
    radius: guardRange(`${name}.radius`, radius, 0, MAX_COORDINATE),
  });
  const checkPortal = (name: string, { shape, exit }: Portal): Portal => ({
    shape: checkShape(`${name}.shape`, shape),
    exit: checkPoint(`${name}.exit`, exit),
  });

  return {
    court: {
      width: guardRange('arena.court.width', plan.court.width, MIN_COURT_LENGTH, MAX_COURT_LENGTH),
      height: guardRange('arena.court.height', plan.court.height, MIN_COURT_LENGTH, MAX_COURT_LENGTH),
    },
    walls: checkList('arena.walls', plan.walls, 0, MAX_CORNERS, checkShape),
    bumpers: checkList('arena.bumpers', plan.bumpers, 0, MAX_CORNERS, checkShape),
    boosts: checkList('arena.boosts', plan.boosts, 0, MAX_CORNERS, checkShape),
    portals: checkList('arena.portals', plan.portals, 0, MAX_SPOTS, checkPortal),
    pickups: checkList('arena.pickups', plan.pickups, 0, MAX_SPOTS, checkPoint),
  };
}

function checkList<Item>(
  name: string,
  items: readonly Item[],
  min: number,
  max: number,
  checkItem: (name: string, item: Item) => Item,
): readonly Item[] {
  return Object.freeze(guardLength(name, items, min, max).map((item, index) => checkItem(`${name}[${index}]`, item)));
}
