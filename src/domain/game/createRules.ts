import { guardLength, guardRange, guardWholeNumber, perSide } from '../shared/index.ts';
import type { Returns } from './paddleReturns.ts';
import type { Rules, RulesDraft } from './Rules.ts';

const MAX_SPEED = 20_000;
const MAX_SLOPE = 4;
const MAX_LIST_LENGTH = 64;

/** The factory for Rules: returns a frozen copy of a draft. The limits keep every match playable and every tick short. */
export function createRules(draft: RulesDraft): Rules {
  const width = guardRange('rules.court.width', draft.court.width, 100, 10_000);
  const height = guardRange('rules.court.height', draft.court.height, 100, 10_000);
  const maxThickness = Math.min(width, height) / 10;
  const ballRadius = guardRange('rules.ballRadius', draft.ballRadius, 1, maxThickness);
  const paddleWidth = guardRange('rules.paddleWidth', draft.paddleWidth, 1, maxThickness);
  const gapAtTop = guardRange('rules.gapAtTop', draft.gapAtTop, 0, height / 4);
  const paddleLength = perSide((side) =>
    guardRange(`rules.paddleLength.${side}`, draft.paddleLength[side], paddleWidth, height - 2 * gapAtTop),
  );

  const rules: RulesDraft = {
    court: Object.freeze({ width, height }),
    ballRadius,
    paddleWidth,
    paddleLength: Object.freeze(paddleLength),
    paddleInset: guardRange('rules.paddleInset', draft.paddleInset, paddleWidth / 2, width / 4),
    paddleSpeed: guardRange('rules.paddleSpeed', draft.paddleSpeed, 1, MAX_SPEED),
    gapAtTop,
    serveDelay: guardRange('rules.serveDelay', draft.serveDelay, 0.01, 10),
    serveSpeed: guardRange('rules.serveSpeed', draft.serveSpeed, 1, MAX_SPEED),
    serveSlopes: checkNumbers('rules.serveSlopes', draft.serveSlopes, MAX_SLOPE),
    returns: Object.freeze(checkReturns(draft.returns)),
    target: guardWholeNumber('rules.target', draft.target, 1, 999),
    winBy: guardWholeNumber('rules.winBy', draft.winBy, 1, 99),
  };
  return Object.freeze(rules) as Rules;
}

function checkReturns(returns: Returns): Returns {
  switch (returns.style) {
    case 'mirror':
      return { style: returns.style };
    case 'aimed':
      return {
        style: returns.style,
        slopeAtEnd: guardRange('rules.returns.slopeAtEnd', returns.slopeAtEnd, 0, MAX_SLOPE),
        slice: guardRange('rules.returns.slice', returns.slice, 0, MAX_SLOPE),
        leastSlope: guardRange('rules.returns.leastSlope', returns.leastSlope, 0, MAX_SLOPE),
        speedUp: guardRange('rules.returns.speedUp', returns.speedUp, 1, 2),
        topSpeed: guardRange('rules.returns.topSpeed', returns.topSpeed, 1, MAX_SPEED),
      };
    case 'segmented': {
      const segments = checkNumbers('rules.returns.segments', returns.segments, MAX_SPEED);
      const gears = guardLength('rules.returns.gears', returns.gears, 0, MAX_LIST_LENGTH).map((gear, index) =>
        Object.freeze({
          atHit: guardWholeNumber(`rules.returns.gears[${index}].atHit`, gear.atHit, 1, 999),
          speedAcross: guardRange(`rules.returns.gears[${index}].speedAcross`, gear.speedAcross, 1, MAX_SPEED),
        }),
      );
      return { style: returns.style, segments, gears: Object.freeze(gears) };
    }
  }
}

function checkNumbers(name: string, numbers: readonly number[], limit: number): readonly number[] {
  guardLength(name, numbers, 1, MAX_LIST_LENGTH);
  return Object.freeze(numbers.map((number, index) => guardRange(`${name}[${index}]`, number, -limit, limit)));
}
