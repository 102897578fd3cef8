import { MapError, type MapReading, type OpenFile } from '../../application/arena/MapReader.ts';
import {
  Arena,
  flawsOf,
  middleOf,
  planWithout,
  unreachableFixtures,
  type ArenaPlan,
} from '../../domain/arena/index.ts';
import { Position, type Size } from '../../domain/shared/index.ts';
import { CourtTransform } from './CourtTransform.ts';
import type { MapFixture } from './FixtureCollector.ts';
import { LayerReader } from './LayerReader.ts';
import { MapFiles } from './MapFiles.ts';
import { PlanBuilder } from './PlanBuilder.ts';
import { SizeLimits } from './SizeLimits.ts';
import type { SkippedItems } from './SkippedItems.ts';
import { TiledMap } from './tiledSchemas.ts';

const MAX_MESSAGES = 20;
const MAX_MESSAGE_LENGTH = 300;

type Validated = Pick<MapReading, 'plan' | 'problems'>;

/** Translates a Tiled map into an ArenaPlan. No type of Tiled's is used outside this folder. */
export function readMap(name: string, open: OpenFile): MapReading {
  const limits = new SizeLimits();
  const files = new MapFiles(open, limits);
  const map = files.read('map', name, TiledMap);
  const layers = new LayerReader(map, name, files, limits);
  const transform = new CourtTransform(map, layers.bounds);
  const builder = new PlanBuilder(layers.fixtures, transform, limits);
  const { plan, problems } = validate(map, builder.build(), transform, builder.skipped);
  return {
    plan,
    problems: truncate([...builder.unpairedPortals.map((portal) => describeUnpaired(portal, transform)), ...problems]),
    skipped: truncate([
      ...layers.skipped.describe((pixel) => transform.describePoint(transform.pointToCourt(pixel))),
      ...builder.skipped.describe((point) => transform.describePoint(point)),
    ]),
    found: { tiles: limits.countOf('tiles'), objects: limits.countOf('objects') },
  };
}

function findGridProblem({ orientation }: TiledMap, { width, height }: Size): string | undefined {
  if (orientation !== 'orthogonal')
    return `the map is ${orientation}, not orthogonal: change its Orientation in Map Properties`;
  if (width < 0.75 * height) return 'the map is too tall: the goals are at the left and right, so make it wider';
  if (width > 4 * height) return 'the map is too long: make it at most four times as wide as it is high';
  return undefined;
}

/** Asks the domain whether the plan can be played, and removes whatever no ball can reach. */
function validate(map: TiledMap, plan: ArenaPlan, transform: CourtTransform, skipped: SkippedItems): Validated {
  const gridProblem = findGridProblem(map, plan.court);
  if (gridProblem) return { plan, problems: [gridProblem] };
  const arena = createArena(plan);
  const flaws = flawsOf(arena);
  if (flaws.length > 0)
    return { plan, problems: flaws.map(({ what, at }) => `${what}, ${transform.describePoint(at)}`) };
  const unreachable = unreachableFixtures(arena);
  for (const fixture of unreachable) {
    const why = fixture.overlaps(Position.CENTRE, 0) ? 'the ball never leaves' : 'no ball can reach';
    skipped.add(`${fixture.role.kind}s that ${why}`, middleOf([fixture.shape]));
  }
  return { plan: planWithout(unreachable, arena), problems: [] };
}

function createArena(plan: ArenaPlan): Arena {
  try {
    return new Arena(plan);
  } catch (error) {
    throw error instanceof RangeError ? new MapError(error.message) : error;
  }
}

function describeUnpaired({ shapes, object }: MapFixture, transform: CourtTransform): string {
  const remedy = object
    ? 'give it an object property "to" that names another portal, on a visible layer'
    : 'a portal must be on an object layer';
  return `the portal ${transform.describePoint(transform.centreOf(shapes))} has no partner: ${remedy}`;
}

function truncate(messages: readonly string[]): string[] {
  const shown = messages.slice(0, MAX_MESSAGES).map((message) => message.slice(0, MAX_MESSAGE_LENGTH));
  return messages.length > MAX_MESSAGES ? [...shown, `and ${messages.length - MAX_MESSAGES} more`] : shown;
}
