import { Field, type Point } from '../shared/index.ts';
import type { ArenaPlan, Shape } from './ArenaPlan.ts';

export const MAX_CORNERS = 20_000;
/** Of portals, and of pickups. */
export const MAX_SPOTS = 200;
const COURT_LIMITS = { least: 250, most: 2500 };
const MAX_COORDINATE = 100_000;

/** Gives a clean copy of a plan from outside, or names what is wrong with it. */
export function checkPlan(draft: unknown): ArenaPlan {
  const plan = new Field('arena', draft);
  let corners = 0;

  const point = (field: Field): Point => {
    if (++corners > MAX_CORNERS) throw new RangeError(`the arena has over ${MAX_CORNERS} corners`);
    return {
      x: field.at('x').number(-MAX_COORDINATE, MAX_COORDINATE),
      y: field.at('y').number(-MAX_COORDINATE, MAX_COORDINATE),
    };
  };
  const shape = (field: Field): Shape => ({
    outlines: field.at('outlines').list(1, (outline) => outline.list(1, point, MAX_CORNERS), MAX_CORNERS),
    isClosed: field.at('isClosed').oneOf([true, false]),
    radius: field.at('radius').number(0, MAX_COORDINATE),
  });
  const length = (name: string): number => plan.at('court').at(name).number(COURT_LIMITS.least, COURT_LIMITS.most);

  return {
    court: { width: length('width'), height: length('height') },
    walls: plan.at('walls').list(0, shape, MAX_CORNERS),
    bumpers: plan.at('bumpers').list(0, shape, MAX_CORNERS),
    boosts: plan.at('boosts').list(0, shape, MAX_CORNERS),
    portals: plan
      .at('portals')
      .list(0, (one) => ({ shape: shape(one.at('shape')), exit: point(one.at('exit')) }), MAX_SPOTS),
    pickups: plan.at('pickups').list(0, point, MAX_SPOTS),
  };
}
