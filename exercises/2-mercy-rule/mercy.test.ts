import { playMatch, presets, readReplay, writeReplay } from '../../src/index.ts';
import { aGame, winPoint } from '../../src/testing/builders.ts';

const aGameWithMercy = () => aGame().withRules({ mercy: 5 });

it('ends the match as soon as a side leads by five', () => {
  const game = aGameWithMercy().withScore(2, 5).build();

  winPoint(game, 'right');
  expect(game.winner).toBeUndefined();

  winPoint(game, 'right');
  expect(game.winner).toBe('right');
});

it('calls match point at a lead of four', () => {
  const { scoreBoard } = aGameWithMercy().withScore(4, 0).build();

  expect([scoreBoard.isMatchPointFor('left'), scoreBoard.isMatchPointFor('right')]).toEqual([true, false]);
});

it('still lets a close match be won at eleven', () => {
  const game = aGameWithMercy().withScore(10, 9).build();

  winPoint(game, 'left');

  expect(game.winner).toBe('left');
});

it('does not apply under rules with no mercy', () => {
  expect(aGame().withScore(10, 0).build().winner).toBeUndefined();
});

it.each([0, 2.5, 'five'])('refuses a mercy of %j', (mercy) => {
  expect(() => aGame().withRules({ mercy })).toThrow(/rules\.mercy must be .*number from 1 to 99/);
});

it('is kept in a replay', () => {
  const staysAtTop = () => () => -1;
  const { recording } = playMatch({
    left: staysAtTop,
    right: 'cpu-5',
    rules: { ...presets.modern, mercy: 5 },
    record: true,
  });

  expect(readReplay(writeReplay(recording)).score).toEqual({ left: 0, right: 5 });
});
