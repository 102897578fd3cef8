import * as v from 'valibot';
import { createRules, type Rules } from '../../domain/game/index.ts';
import { listOf, objectOf, parse, perSideOf, strictObjectOf } from './parse.ts';

/** Left to `createRules`, which refuses any value outside a rule's limits and can say what they are. */
const limited = v.custom<number>(() => true);

const STYLES = 'one of mirror, aimed, segmented';

const ReturnsSchema = v.variant(
  'style',
  [
    objectOf({ style: v.literal('mirror', STYLES) }),
    objectOf({
      style: v.literal('aimed'),
      slopeAtEnd: limited,
      slice: limited,
      leastSlope: limited,
      speedUp: limited,
      topSpeed: limited,
    }),
    objectOf({
      style: v.literal('segmented'),
      segments: listOf(limited),
      gears: listOf(objectOf({ atHit: limited, speedAcross: limited })),
    }),
  ],
  ({ path }) => (path ? STYLES : 'an object'),
);

const RulesSchema = strictObjectOf(
  {
    court: objectOf({ width: limited, height: limited }),
    ballRadius: limited,
    paddleWidth: limited,
    paddleLength: perSideOf(limited),
    paddleInset: limited,
    paddleSpeed: limited,
    gapAtTop: limited,
    serveDelay: limited,
    serveSpeed: limited,
    serveSlopes: listOf(limited),
    returns: ReturnsSchema,
    target: limited,
    winBy: limited,
  },
  (key) => `rules.${key} is not a rule`,
);

/** Rules from a file or a caller in JavaScript. Throws a RangeError that names the first wrong field. */
export function parseRules(input: unknown): Rules {
  return createRules(parse(RulesSchema, input, 'rules'));
}
