import { Field, perSide } from '../shared/index.ts';
import type { Returns } from './returns.ts';
import type { Rules, RulesDraft } from './Rules.ts';

const MAX_SPEED = 20_000;
const MAX_SLOPE = 4;

/** Checks a draft and gives a frozen copy. The limits keep every match playable and every tick short. */
export function createRules(draft: RulesDraft): Rules {
  const rules = new Field('rules', draft);
  const width = rules.at('court').at('width').number(100, 10_000);
  const height = rules.at('court').at('height').number(100, 10_000);
  const ballRadius = rules.at('ballRadius').number(1, Math.min(width, height) / 10);
  const paddleWidth = rules.at('paddleWidth').number(1, Math.min(width, height) / 10);
  const gapAtTop = rules.at('gapAtTop').number(0, height / 4);
  const longestPaddle = height - 2 * gapAtTop;

  const checked: RulesDraft = {
    court: Object.freeze({ width, height }),
    ballRadius,
    paddleWidth,
    paddleLength: Object.freeze(
      perSide((side) => rules.at('paddleLength').at(side).number(paddleWidth, longestPaddle)),
    ),
    paddleInset: rules.at('paddleInset').number(paddleWidth / 2, width / 4),
    paddleSpeed: rules.at('paddleSpeed').number(1, MAX_SPEED),
    gapAtTop,
    serveDelay: rules.at('serveDelay').number(0.01, 10),
    serveSpeed: rules.at('serveSpeed').number(1, MAX_SPEED),
    serveSlopes: rules.at('serveSlopes').list(1, (slope) => slope.number(-MAX_SLOPE, MAX_SLOPE)),
    returns: Object.freeze(checkReturns(rules.at('returns'))),
    target: rules.at('target').wholeNumber(1, 999),
    winBy: rules.at('winBy').wholeNumber(1, 99),
  };
  rules.refuseOthersThan(checked);
  return Object.freeze(checked) as Rules;
}

function checkReturns(returns: Field): Returns {
  const style = returns.at('style').oneOf(['mirror', 'aimed', 'segmented'] as const);
  switch (style) {
    case 'mirror':
      return { style };
    case 'aimed':
      return {
        style,
        slopeAtEnd: returns.at('slopeAtEnd').number(0, MAX_SLOPE),
        slice: returns.at('slice').number(0, MAX_SLOPE),
        leastSlope: returns.at('leastSlope').number(0, MAX_SLOPE),
        speedUp: returns.at('speedUp').number(1, 2),
        topSpeed: returns.at('topSpeed').number(1, MAX_SPEED),
      };
    case 'segmented':
      return {
        style,
        segments: returns.at('segments').list(1, (speed) => speed.number(-MAX_SPEED, MAX_SPEED)),
        gears: returns.at('gears').list(0, (gear) =>
          Object.freeze({
            atHit: gear.at('atHit').wholeNumber(1, 999),
            speedAcross: gear.at('speedAcross').number(1, MAX_SPEED),
          }),
        ),
      };
  }
}
