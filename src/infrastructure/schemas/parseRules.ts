import * as v from 'valibot';
import { createRules, type Rules } from '../../domain/game/index.ts';
import { guardedNumber, guardedNumbers, listOf, objectOf, parse, perSideOf, strictObjectOf } from './parse.ts';

const STYLES = 'one of mirror, aimed, segmented';

const GearSchema = objectOf(guardedNumbers('atHit', 'speedAcross'));
const ReturnsSchema = v.variant(
  'style',
  [
    objectOf({ style: v.literal('mirror', STYLES) }),
    objectOf({
      style: v.literal('aimed'),
      ...guardedNumbers('slopeAtEnd', 'slice', 'leastSlope', 'speedUp', 'topSpeed'),
    }),
    objectOf({ style: v.literal('segmented'), segments: listOf(guardedNumber), gears: listOf(GearSchema) }),
  ],
  ({ path }) => (path ? STYLES : 'an object'),
);

const RulesSchema = strictObjectOf(
  {
    court: objectOf(guardedNumbers('width', 'height')),
    ...guardedNumbers('ballRadius', 'paddleWidth'),
    paddleLength: perSideOf(guardedNumber),
    ...guardedNumbers('paddleInset', 'paddleSpeed', 'gapAtTop', 'serveDelay', 'serveSpeed'),
    serveSlopes: listOf(guardedNumber),
    returns: ReturnsSchema,
    target: guardedNumber,
    winBy: guardedNumber,
  },
  (key) => `rules.${key} is not a rule`,
);

/** Rules from a file or a caller in JavaScript. Throws a RangeError that names the first wrong field. */
export function parseRules(input: unknown): Rules {
  return createRules(parse(RulesSchema, input, 'rules'));
}
