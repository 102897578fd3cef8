import { MapError, type MapReading, type OpenFile } from '../../application/arena/MapReader.ts';
import {
  Arena,
  flawsOf,
  middleOf,
  planWithout,
  unreachableFixtures,
  type ArenaPlan,
} from '../../domain/arena/index.ts';
import { Position } from '../../domain/shared/index.ts';
import { Budget } from './Budget.ts';
import { Court } from './Court.ts';
import { Drawing } from './Drawing.ts';
import { MapFiles } from './MapFiles.ts';
import type { Mark } from './Marks.ts';
import { Omissions } from './Omissions.ts';
import { planOf } from './planOf.ts';
import { TiledMap } from './schemas.ts';

/** More than this many of one kind of remark would be no more help. */
const MAX_REMARKS = 20;

/** Tiled's words go in, and only the game's come out. */
export function readMap(name: string, open: OpenFile): MapReading {
  const budget = new Budget();
  const files = new MapFiles(open, budget);
  const map = files.read('map', name, TiledMap);
  const drawing = new Drawing(map, name, files, budget);
  const court = new Court(map, drawing.bounds);
  const omissions = new Omissions();
  const { plan: drawn, partnerless } = planOf(drawing.marks, court, omissions, budget);

  const unsuitable = whyUnsuitable(map, court);
  const { plan, problems } = unsuitable ? { plan: drawn, problems: [unsuitable] } : judge(drawn, court, omissions);
  return {
    plan,
    problems: firstFew([...partnerless.map((mark) => noPartner(mark, court)), ...problems]),
    skipped: firstFew([
      ...drawing.omissions.describe((pixel) => court.describe(court.pointOf(pixel))),
      ...omissions.describe((point) => court.describe(point)),
    ]),
    found: { tiles: budget.spent('tiles'), objects: budget.spent('objects') },
  };
}

function whyUnsuitable({ orientation }: TiledMap, { size: { width, height } }: Court): string | undefined {
  if (orientation !== 'orthogonal')
    return `the map is ${orientation}, not orthogonal: change its Orientation in Map Properties`;
  if (width < 0.75 * height) return 'the map is too tall: the goals are at the left and right, so make it wider';
  if (width > 4 * height) return 'the map is too long: make it at most four times as wide as it is high';
  return undefined;
}

/** Asks the domain whether the plan can be played, and leaves out whatever could never take effect. */
function judge(plan: ArenaPlan, court: Court, omissions: Omissions): { plan: ArenaPlan; problems: string[] } {
  const arena = arenaOf(plan);
  const flaws = flawsOf(arena);
  if (flaws.length > 0) return { plan, problems: flaws.map(({ what, at }) => `${what}, ${court.describe(at)}`) };

  const unreachable = unreachableFixtures(arena);
  for (const fixture of unreachable) {
    const why = fixture.overlaps(Position.CENTRE, 0) ? 'the ball never leaves' : 'no ball can reach';
    omissions.add(`${fixture.role.kind}s that ${why}`, middleOf([fixture.shape]));
  }
  return { plan: planWithout(unreachable, arena), problems: [] };
}

function arenaOf(plan: ArenaPlan): Arena {
  try {
    return new Arena(plan);
  } catch (error) {
    throw error instanceof RangeError ? new MapError(error.message) : error;
  }
}

function noPartner({ shapes, object }: Mark, court: Court): string {
  const remedy = object
    ? 'give it an object property "to" that names another portal, on a visible layer'
    : 'a portal must be on an object layer';
  return `the portal ${court.describe(court.pointOf(middleOf(shapes)))} has no partner: ${remedy}`;
}

function firstFew(remarks: readonly string[]): string[] {
  const shown = remarks.slice(0, MAX_REMARKS).map((remark) => remark.slice(0, 300));
  return remarks.length > MAX_REMARKS ? [...shown, `and ${remarks.length - MAX_REMARKS} more`] : shown;
}
