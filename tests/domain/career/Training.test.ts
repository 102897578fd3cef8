import { ARENA_NAMES } from '../../../src/domain/arena/index.ts';
import { CAMPAIGN_RULES, rungAfter } from '../../../src/domain/career/campaign.ts';
import { medalFor, RUNGS, Training } from '../../../src/domain/career/index.ts';
import { nextMedalScore } from '../../../src/domain/career/medals.ts';
import { levelOf } from '../../../src/domain/opponent/index.ts';

describe('the tutorial', () => {
  it('is finished when every step has been passed, in any order', () => {
    const almost = new Training().passStep('slice').passStep('move').passStep('aim').passStep('move');

    expect([almost.stepsPassed, almost.hasFinishedTutorial]).toEqual([['slice', 'move', 'aim'], false]);
    expect(almost.passStep('return').hasFinishedTutorial).toBe(true);
  });
});

describe('a drill', () => {
  it.each([
    ['targets', 4, 6, 9],
    ['machine', 10, 15, 19],
    ['survive', 4, 7, 10],
  ])('called %s gives bronze at %i, silver at %i and gold at %i', (drill, bronze, silver, gold) => {
    const scores = [bronze - 1, bronze, silver - 1, silver, gold - 1, gold];

    expect(scores.map((score) => medalFor(drill, score))).toEqual([
      undefined,
      'bronze',
      'bronze',
      'silver',
      'silver',
      'gold',
    ]);
    expect(scores.map((score) => nextMedalScore(drill, score))).toEqual([
      bronze,
      silver,
      silver,
      gold,
      gold,
      undefined,
    ]);
  });

  it('remembers the best score in each category', () => {
    const { results } = new Training()
      .finishDrill('targets', 6, 'standard')
      .finishDrill('targets', 2, 'standard')
      .finishDrill('survive', 0, 'standard')
      .finishDrill('targets', 9, 'assisted');

    expect(results).toEqual({
      standard: { bests: { targets: 6, survive: 0 }, rungsWon: [] },
      assisted: { bests: { targets: 9 }, rungsWon: [] },
    });
  });

  it('shows the best medal, even an assisted one', () => {
    const silver = new Training().finishDrill('targets', 6, 'standard');
    const gold = silver.finishDrill('targets', 9, 'assisted');

    expect([new Training(), silver, gold].map((one) => one.medalIn('targets'))).toEqual([undefined, 'silver', 'gold']);
  });
});

describe('the campaign', () => {
  it('goes up through the five levels, from the plain court and across every arena', () => {
    expect(RUNGS.map(({ rival }) => levelOf(rival))).toEqual([1, 1, 2, 2, 3, 4, 5]);
    expect(RUNGS.map(({ arena }) => arena)).toEqual([undefined, ...ARENA_NAMES]);
    expect(CAMPAIGN_RULES).toEqual({ rules: 'modern', target: 5 });
  });

  it('leads to the next rung after a win, and nowhere after a loss or the last rung', () => {
    expect([rungAfter(5, true), rungAfter(5, false), rungAfter(6, true)]).toEqual([6, undefined, undefined]);
  });

  it('shows a rung as assisted until it is won without assists', () => {
    const training = new Training().winRung(0, 'assisted').winRung(2, 'assisted').winRung(2, 'standard');

    expect([0, 1, 2].map((rung) => training.categoryOfWin(rung))).toEqual(['assisted', undefined, 'standard']);
  });

  it('leaves the tutorial and the drills as they were', () => {
    const training = new Training().passStep('aim').finishDrill('survive', 7, 'standard').winRung(0, 'standard');

    expect([training.stepsPassed, training.medalIn('survive')]).toEqual([['aim'], 'silver']);
  });
});
