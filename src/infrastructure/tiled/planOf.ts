import {
  boundsOf,
  middleOf,
  PICKUP_RADIUS,
  type ArenaPlan,
  type Portal,
  type Shape,
} from '../../domain/arena/index.ts';
import type { Point } from '../../domain/shared/index.ts';
import type { Budget } from './Budget.ts';
import type { Kind } from './classes.ts';
import type { Court } from './Court.ts';
import type { Mark } from './Marks.ts';
import { merge } from './merge.ts';
import type { Omissions } from './Omissions.ts';

/** A pickup that is drawn larger than this was meant as an area, and not as a spot. */
const MAX_PICKUP_SIZE = 4 * PICKUP_RADIUS;

/** Puts a map's marks on its court. What does not fit goes into `omissions`, with its place on the court. */
export function planOf(
  marks: readonly Mark[],
  court: Court,
  omissions: Omissions,
  budget: Budget,
): { plan: ArenaPlan; partnerless: Mark[] } {
  const ofKind = (kind: Kind): Mark[] => marks.filter((mark) => mark.kind === kind);

  const onCourt = (drawn: readonly Shape[]): Shape[] =>
    drawn.flatMap((one) => {
      const shape = court.shapeOf(one);
      if (!court.holds(shape)) {
        omissions.add('shapes outside the map', middleOf([shape]));
        return [];
      }
      if (court.isOverhungBy(shape))
        omissions.add('the parts of shapes that are outside the map', court.nearestTo(middleOf([shape])));
      return shape;
    });

  const shapesOf = (kind: Kind): Shape[] => {
    const painted = (isMergeable: boolean): Shape[] =>
      inOneOrder(ofKind(kind).flatMap((mark) => (!mark.object && mark.isMergeable === isMergeable ? mark.shapes : [])));
    const simple = painted(true);
    const others = [
      ...simple.filter(({ isClosed }) => !isClosed),
      ...painted(false),
      ...ofKind(kind).flatMap((mark) => (mark.object ? mark.shapes : [])),
    ];
    for (const { outlines } of others) budget.spend('corners', outlines[0]!.length);
    const polygons = simple.flatMap(({ isClosed, outlines }) => (isClosed ? outlines : []));
    return inOneOrder(onCourt([...merge(polygons, budget), ...others]));
  };

  const spotOf = ({ shapes }: Mark): Point[] => {
    const spots = onCourt([{ outlines: [[middleOf(shapes)]], isClosed: false, radius: 0 }]).map((dot) =>
      middleOf([dot]),
    );
    const { left, top, right, bottom } = boundsOf(shapes.map((shape) => court.shapeOf(shape)));
    if (spots[0] && Math.max(right - left, bottom - top) > MAX_PICKUP_SIZE)
      omissions.add('all but the middle of large pickups', spots[0]);
    return spots;
  };

  const placeOf = ({ shapes }: Mark): Point => court.pointOf(middleOf(shapes));
  const { partners, passedOver } = pairUp(ofKind('portal'));
  for (const portal of passedOver) omissions.add('the way back to portals that share a partner', placeOf(portal));
  const portals = [...partners].flatMap(([{ shapes }, partner]): Portal[] =>
    onCourt(shapes).map((shape) => ({ shape, exit: placeOf(partner) })),
  );

  const plan = {
    court: court.size,
    walls: shapesOf('wall'),
    bumpers: shapesOf('bumper'),
    boosts: shapesOf('boost'),
    portals: inOneOrder(portals),
    pickups: inOneOrder(ofKind('pickup').flatMap(spotOf)),
  };
  return { plan, partnerless: ofKind('portal').filter((mark) => !partners.has(mark)) };
}

/**
 * A portal leads where its `to` says. With no `to`, it leads back to the last portal that leads to it,
 * and any others that do are passed over.
 */
function pairUp(portals: readonly Mark[]): { partners: Map<Mark, Mark>; passedOver: Mark[] } {
  const byId = new Map(portals.map((portal) => [portal.object?.id, portal]));
  const byTarget = new Map(portals.map((portal) => [portal.object?.to, portal]));
  const partners = new Map(
    portals.flatMap((portal) => {
      const { id, to } = portal.object ?? {};
      const partner = to !== undefined ? byId.get(to) : id ? byTarget.get(id) : undefined;
      return partner && partner !== portal ? [[portal, partner] as const] : [];
    }),
  );
  const passedOver = [...partners].flatMap(([portal, partner]) =>
    partner.object?.to === undefined && partners.get(partner) !== portal ? portal : [],
  );
  return { partners, passedOver };
}

/** Without repeats, and sorted, so that the order of layers and objects makes no difference. */
function inOneOrder<Item>(items: readonly Item[]): Item[] {
  const byText = new Map(items.map((item) => [JSON.stringify(item), item]));
  return [...byText.keys()].sort().map((text) => byText.get(text)!);
}
