import { MapError, type MapReading, type OpenFile } from '../../application/arenas/MapReader.ts';
import { Arena } from '../../domain/arena/Arena.ts';
import type { ArenaPlan, Portal, Shape } from '../../domain/arena/ArenaPlan.ts';
import { middleOf } from '../../domain/arena/bounds.ts';
import { flawsOf } from '../../domain/arena/flaws.ts';
import { Budget } from './Budget.ts';
import { Court } from './Court.ts';
import { Drawing, type Kind, type Mark } from './Drawing.ts';
import { MapFiles } from './MapFiles.ts';
import { merge } from './merge.ts';
import { TiledMap } from './schemas.ts';

/** More than this many of one kind of remark would be no more help. */
const MOST_REMARKS = 20;

/** Tiled's words go in, and only the game's come out. */
export function readMap(name: string, open: OpenFile): MapReading {
  const budget = new Budget();
  const files = new MapFiles(open, budget);
  const map = files.read('map', name, TiledMap);
  const drawing = new Drawing(map, name, files, budget);
  const court = new Court(map, drawing.bounds);
  const { plan, partnerless } = planOf(drawing, court, budget);

  const problems =
    map.orientation === 'orthogonal'
      ? [...partnerless.map((mark) => noPartner(mark, court)), ...problemsOf(plan, court)]
      : [`the map is ${map.orientation}, not orthogonal: change its Orientation in Map Properties`];
  const skipped = [...drawing.skipped].map(([what, count]) => (what.startsWith('the ') ? what : `${what} (${count})`));
  return {
    plan,
    problems: firstFew(problems),
    skipped: firstFew(skipped),
    found: { tiles: budget.spent('tiles'), objects: budget.spent('objects') },
  };
}

function planOf({ marks, skipped }: Drawing, court: Court, budget: Budget): { plan: ArenaPlan; partnerless: Mark[] } {
  const ofKind = (kind: Kind): Mark[] => marks.filter((mark) => mark.kind === kind);
  const onCourt = (shapes: readonly Shape[]): Shape[] => {
    const kept = shapes.map((shape) => court.shapeOf(shape)).filter((shape) => court.holds(shape));
    const outside = 'shapes outside the map';
    if (kept.length < shapes.length) skipped.set(outside, (skipped.get(outside) ?? 0) + shapes.length - kept.length);
    return kept;
  };
  const shapesOf = (kind: Kind): Shape[] => {
    const tiles = inOneOrder(ofKind(kind).flatMap((mark) => (mark.object ? [] : mark.shapes)));
    const others = [
      ...tiles.filter(({ isClosed }) => !isClosed),
      ...ofKind(kind).flatMap((mark) => (mark.object ? mark.shapes : [])),
    ];
    for (const { outlines } of others) budget.spend('corners', outlines[0]!.length);
    const merged = merge(
      tiles.flatMap(({ isClosed, outlines }) => (isClosed ? outlines : [])),
      budget,
    );
    return inOneOrder(onCourt([...merged, ...others]));
  };

  const partners = partnersOf(ofKind('portal'));
  const portals = [...partners].flatMap(([{ shapes }, partner]): Portal[] =>
    onCourt(shapes).map((shape) => ({ shape, exit: court.pointOf(middleOf(partner.shapes)) })),
  );
  const spots = ofKind('pickup').map(({ shapes }) => ({ outlines: [[middleOf(shapes)]], isClosed: false, radius: 0 }));
  const plan = {
    court: court.size,
    walls: shapesOf('wall'),
    bumpers: shapesOf('bumper'),
    boosts: shapesOf('boost'),
    portals: inOneOrder(portals),
    pickups: inOneOrder(onCourt(spots).map(({ outlines }) => outlines[0]![0]!)),
  };
  return { plan, partnerless: ofKind('portal').filter((mark) => !partners.has(mark)) };
}

/** A portal leads where its `to` says. With no `to`, it leads back to one that leads to it. */
function partnersOf(portals: readonly Mark[]): Map<Mark, Mark> {
  const byId = new Map(portals.map((portal) => [portal.object?.id, portal]));
  const byTarget = new Map(portals.map((portal) => [portal.object?.to, portal]));
  return new Map(
    portals.flatMap((portal) => {
      const { id, to } = portal.object ?? {};
      const partner = to ? byId.get(to) : id ? byTarget.get(id) : undefined;
      return partner && partner !== portal ? [[portal, partner] as const] : [];
    }),
  );
}

function noPartner({ shapes, object }: Mark, court: Court): string {
  const remedy = object
    ? 'give it an object property "to" that names another portal, on a visible layer'
    : 'a portal must be on an object layer';
  return `the portal ${court.describe(court.pointOf(middleOf(shapes)))} has no partner: ${remedy}`;
}

function problemsOf(plan: ArenaPlan, court: Court): string[] {
  const { width, height } = plan.court;
  if (width < 0.75 * height) return ['the map is too tall: the goals are at the left and right, so make it wider'];
  if (width > 4 * height) return ['the map is too long: make it at most four times as wide as it is high'];
  try {
    return flawsOf(new Arena(plan)).map(({ what, at }) => `${what}, ${court.describe(at)}`);
  } catch (error) {
    throw error instanceof RangeError ? new MapError(error.message) : error;
  }
}

/** Without repeats, and sorted, so that the order of layers and objects makes no difference. */
function inOneOrder<Item>(items: readonly Item[]): Item[] {
  const byText = new Map(items.map((item) => [JSON.stringify(item), item]));
  return [...byText.keys()].sort().map((text) => byText.get(text)!);
}

function firstFew(remarks: readonly string[]): string[] {
  const shown = remarks.slice(0, MOST_REMARKS).map((remark) => remark.slice(0, 300));
  return remarks.length > MOST_REMARKS ? [...shown, `and ${remarks.length - MOST_REMARKS} more`] : shown;
}
