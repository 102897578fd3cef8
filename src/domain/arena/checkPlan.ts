import type { Point } from '../geometry/Point.ts';
import { Field } from '../rules/Field.ts';
import type { ArenaPlan, Shape } from './ArenaPlan.ts';

export const MOST_CORNERS = 20_000;
/** Of portals, and of pickups. */
export const MOST_SPOTS = 200;
const COURT_LIMITS = { least: 250, most: 2500 };
const FARTHEST = 100_000;

/** Gives a clean copy of a plan from outside, or names what is wrong with it. */
export function checkPlan(draft: unknown): ArenaPlan {
  const plan = new Field('arena', draft);
  let corners = 0;

  const point = (field: Field): Point => {
    if (++corners > MOST_CORNERS) throw new RangeError(`the arena has over ${MOST_CORNERS} corners`);
    return { x: field.at('x').number(-FARTHEST, FARTHEST), y: field.at('y').number(-FARTHEST, FARTHEST) };
  };
  const shape = (field: Field): Shape => ({
    outlines: field.at('outlines').list(1, (outline) => outline.list(1, point, MOST_CORNERS), MOST_CORNERS),
    isClosed: field.at('isClosed').oneOf([true, false]),
    radius: field.at('radius').number(0, FARTHEST),
  });
  const length = (name: string): number => plan.at('court').at(name).number(COURT_LIMITS.least, COURT_LIMITS.most);

  return {
    court: { width: length('width'), height: length('height') },
    walls: plan.at('walls').list(0, shape, MOST_CORNERS),
    bumpers: plan.at('bumpers').list(0, shape, MOST_CORNERS),
    boosts: plan.at('boosts').list(0, shape, MOST_CORNERS),
    portals: plan
      .at('portals')
      .list(0, (one) => ({ shape: shape(one.at('shape')), exit: point(one.at('exit')) }), MOST_SPOTS),
    pickups: plan.at('pickups').list(0, point, MOST_SPOTS),
  };
}
