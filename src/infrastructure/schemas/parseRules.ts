import * as v from 'valibot';
import { createRules, type Rules } from '../../domain/game/index.ts';
import { guardedNumber, listOf, objectOf, parse, perSideOf, strictObjectOf } from './parse.ts';

const STYLES = 'one of mirror, aimed, segmented';

const ReturnsSchema = v.variant(
  'style',
  [
    objectOf({ style: v.literal('mirror', STYLES) }),
    objectOf({
      style: v.literal('aimed'),
      slopeAtEnd: guardedNumber,
      slice: guardedNumber,
      leastSlope: guardedNumber,
      speedUp: guardedNumber,
      topSpeed: guardedNumber,
    }),
    objectOf({
      style: v.literal('segmented'),
      segments: listOf(guardedNumber),
      gears: listOf(objectOf({ atHit: guardedNumber, speedAcross: guardedNumber })),
    }),
  ],
  ({ path }) => (path ? STYLES : 'an object'),
);

const RulesSchema = strictObjectOf(
  {
    court: objectOf({ width: guardedNumber, height: guardedNumber }),
    ballRadius: guardedNumber,
    paddleWidth: guardedNumber,
    paddleLength: perSideOf(guardedNumber),
    paddleInset: guardedNumber,
    paddleSpeed: guardedNumber,
    gapAtTop: guardedNumber,
    serveDelay: guardedNumber,
    serveSpeed: guardedNumber,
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
