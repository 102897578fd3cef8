import { Records } from '../../../src/domain/career/index.ts';
import { NO_HIGHLIGHTS } from '../../../src/domain/career/recordKinds.ts';

const aMatch = (changes = {}) => ({
  seats: { left: 'human', right: 'cpu-2' },
  rules: 'modern',
  category: 'standard',
  isTakenOver: false,
  isInArena: false,
  highlights: { ...NO_HIGHLIGHTS, longestRally: 5, topSpeed: 600 },
  ...changes,
});
const scoring = (longestRally, topSpeed, changes = {}) =>
  aMatch({ highlights: { ...NO_HIGHLIGHTS, longestRally, topSpeed }, ...changes });

describe('bests', () => {
  it('improve one kind at a time', () => {
    const records = new Records().afterPoint(scoring(5, 600)).afterPoint(scoring(9, 500));

    expect(records.bestsUnder('modern', 'standard')).toEqual({ ...NO_HIGHLIGHTS, longestRally: 9, topSpeed: 600 });
  });

  it('are separate for each preset and for assisted play', () => {
    const records = new Records()
      .afterPoint(scoring(5, 600))
      .afterPoint(scoring(7, 600, { rules: 'basic' }))
      .afterPoint(scoring(9, 600, { category: 'assisted' }));
    const longest = (rules, category) => records.bestsUnder(rules, category).longestRally;

    expect([longest('modern', 'standard'), longest('basic', 'standard')]).toEqual([5, 7]);
    expect([longest('modern', 'assisted'), longest('basic', 'assisted')]).toEqual([9, 0]);
    expect(longest('modern', 'custom')).toBe(0);
  });

  it('can be set by two people', () => {
    const match = aMatch({ seats: { left: 'human', right: 'human' } });

    expect(new Records().afterPoint(match).bestsUnder('modern', 'standard')).toEqual(match.highlights);
  });
});

describe('wins and losses', () => {
  it('are counted against each CPU, from either side', () => {
    const records = new Records()
      .afterMatch(aMatch(), 'left')
      .afterMatch(aMatch(), 'right')
      .afterMatch(aMatch({ seats: { left: 'cpu-2', right: 'human' } }), 'right')
      .afterMatch(aMatch({ seats: { left: 'human', right: 'cpu-5' } }), 'right');

    expect(records.resultsAgainst('cpu-2', 'standard')).toEqual({ won: 2, lost: 1 });
    expect(records.resultsAgainst('cpu-5', 'standard')).toEqual({ won: 0, lost: 1 });
    expect(records.resultsAgainst('cpu-2', 'assisted')).toEqual({ won: 0, lost: 0 });
  });

  it('are not counted between two people', () => {
    const records = new Records();

    expect(records.afterMatch(aMatch({ seats: { left: 'human', right: 'human' } }), 'left')).toBe(records);
  });
});

describe('a record is broken', () => {
  const records = new Records().afterPoint(scoring(5, 600));

  it('by a better figure, and not by an equal one', () => {
    const match = scoring(6, 600);

    expect([records.areBrokenBy(match, 'longestRally'), records.areBrokenBy(match, 'topSpeed')]).toEqual([true, false]);
  });

  it('never by a first match', () => {
    expect(new Records().areBrokenBy(scoring(6, 700), 'longestRally')).toBe(false);
  });

  it('never in an arena, where only the result counts', () => {
    const match = scoring(6, 700, { isInArena: true });

    expect(records.areBrokenBy(match, 'longestRally')).toBe(false);
    expect(records.afterPoint(match)).toBe(records);
    expect(records.afterMatch(match, 'left').resultsAgainst('cpu-2', 'standard').won).toBe(1);
  });

  it.each([
    ['between two CPUs', { seats: { left: 'cpu-1', right: 'cpu-2' } }],
    ['taken over from a replay', { isTakenOver: true }],
    ['under custom rules', { category: 'custom' }],
  ])('never by a match %s, which counts for nothing', (_, changes) => {
    const match = scoring(6, 700, changes);

    expect(records.areBrokenBy(match, 'longestRally')).toBe(false);
    expect(records.afterPoint(match).afterMatch(match, 'left')).toBe(records);
  });
});
