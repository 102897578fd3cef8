import {
  boundsOf,
  middleOf,
  PICKUP_RADIUS,
  type ArenaPlan,
  type Portal,
  type Shape,
} from '../../domain/arena/index.ts';
import type { Point } from '../../domain/shared/index.ts';
import type { CourtTransform } from './CourtTransform.ts';
import type { MapFixture } from './FixtureCollector.ts';
import { mergePolygons } from './mergePolygons.ts';
import type { SizeLimits } from './SizeLimits.ts';
import { SkippedItems } from './SkippedItems.ts';
import type { FixtureKind } from './tiledClasses.ts';

/** A pickup that is drawn larger than this was meant as an area, but only its centre is used. */
const MAX_PICKUP_SIZE = 4 * PICKUP_RADIUS;

/** Builds an ArenaPlan, in court units, from a map's fixtures. */
export class PlanBuilder {
  /** Its positions are in court units. */
  readonly skipped = new SkippedItems();
  readonly unpairedPortals: MapFixture[] = [];

  constructor(
    private readonly fixtures: readonly MapFixture[],
    private readonly transform: CourtTransform,
    private readonly limits: SizeLimits,
  ) {}

  build(): ArenaPlan {
    const portals = this.#portals();
    return {
      court: this.transform.courtSize,
      walls: this.#shapes('wall'),
      bumpers: this.#shapes('bumper'),
      boosts: this.#shapes('boost'),
      portals: sortedUnique(portals),
      pickups: sortedUnique(this.#fixturesOf('pickup').flatMap(({ shapes }) => this.#pickup(shapes))),
    };
  }

  #fixturesOf(kind: FixtureKind): MapFixture[] {
    return this.fixtures.filter((fixture) => fixture.kind === kind);
  }

  /** A portal leads to the one that its `to` names. With no `to`, it leads back to the last portal that names it. */
  #portals(): Portal[] {
    const portals = this.#fixturesOf('portal');
    const byId = new Map(portals.map((portal) => [portal.object?.id, portal]));
    const byTarget = new Map(portals.map((portal) => [portal.object?.to, portal]));
    const partners = new Map<MapFixture, MapFixture>();
    for (const portal of portals) {
      const { id, to } = portal.object ?? {};
      const partner = to !== undefined ? byId.get(to) : id ? byTarget.get(id) : undefined;
      if (partner && partner !== portal) partners.set(portal, partner);
      else this.unpairedPortals.push(portal);
    }
    for (const [portal, partner] of partners) {
      if (partner.object?.to === undefined && partners.get(partner) !== portal)
        this.skipped.add('the way back to portals that share a partner', this.transform.centreOf(portal.shapes));
    }
    return [...partners].flatMap(([{ shapes }, partner]) =>
      this.#onCourt(shapes).map((shape) => ({ shape, exit: this.transform.centreOf(partner.shapes) })),
    );
  }

  /** Neighbouring painted tiles become one shape. Objects stay separate. */
  #shapes(kind: FixtureKind): Shape[] {
    const fixtures = this.#fixturesOf(kind);
    const shapesWhere = (matches: (fixture: MapFixture) => boolean): Shape[] =>
      fixtures.filter(matches).flatMap(({ shapes }) => shapes);
    const mergeable = sortedUnique(shapesWhere(({ isMergeable }) => isMergeable));
    const separate = [
      ...mergeable.filter(({ isClosed }) => !isClosed),
      ...sortedUnique(shapesWhere(({ object, isMergeable }) => !object && !isMergeable)),
      ...shapesWhere(({ object }) => object !== undefined),
    ];
    for (const { outlines } of separate) this.limits.count('corners', outlines[0]!.length);
    const polygons = mergeable.flatMap(({ isClosed, outlines }) => (isClosed ? outlines : []));
    return sortedUnique(this.#onCourt([...mergePolygons(polygons, this.limits), ...separate]));
  }

  #pickup(shapes: readonly Shape[]): Point[] {
    const [dot] = this.#onCourt([{ outlines: [[middleOf(shapes)]], isClosed: false, radius: 0 }]);
    if (!dot) return [];
    const spot = middleOf([dot]);
    const { left, top, right, bottom } = boundsOf(shapes.map((shape) => this.transform.shapeToCourt(shape)));
    if (Math.max(right - left, bottom - top) > MAX_PICKUP_SIZE)
      this.skipped.add('all but the middle of large pickups', spot);
    return [spot];
  }

  /** Converts shapes to court units, and skips those that are outside the court. */
  #onCourt(shapesInPixels: readonly Shape[]): Shape[] {
    const { transform, skipped } = this;
    return shapesInPixels.flatMap((inPixels) => {
      const shape = transform.shapeToCourt(inPixels);
      if (!transform.overlapsCourt(shape)) {
        skipped.add('shapes outside the map', middleOf([shape]));
        return [];
      }
      if (transform.extendsOutside(shape))
        skipped.add('the parts of shapes that are outside the map', transform.clampToCourt(middleOf([shape])));
      return shape;
    });
  }
}

/** Sorted and without duplicates, so that the order of layers and objects makes no difference. */
function sortedUnique<Item>(items: readonly Item[]): Item[] {
  const byText = new Map(items.map((item) => [JSON.stringify(item), item]));
  return [...byText.keys()].sort().map((text) => byText.get(text)!);
}
