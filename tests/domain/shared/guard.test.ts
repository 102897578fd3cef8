import { guardLength, guardRange, guardWholeNumber } from '../../../src/domain/shared/guard.ts';

describe('a guard clause', () => {
  it('returns a value that is at either limit', () => {
    expect([guardRange('x', 1, 1, 3), guardWholeNumber('x', 3, 1, 3)]).toEqual([1, 3]);
    expect([guardLength('x', [7], 1, 2), guardLength('x', [7, 8], 1, 2)]).toEqual([[7], [7, 8]]);
  });

  it.each([
    [() => guardRange('x', 0.9, 1, 3), 'x must be a number from 1 to 3, not 0.9'],
    [() => guardRange('x', 3.1, 1, 3), 'x must be a number from 1 to 3, not 3.1'],
    [() => guardRange('x', '2', 1, 3), 'x must be a number from 1 to 3, not "2"'],
    [() => guardRange('x', [2], 1, 3), 'x must be a number from 1 to 3, not [2]'],
    [() => guardWholeNumber('x', 1.5, 1, 3), 'x must be a whole number from 1 to 3, not 1.5'],
    [() => guardLength('x', [], 1, 2), 'x must be a list of 1 to 2 items, not []'],
    [() => guardLength('x', [1, 2, 3], 1, 2), 'x must be a list of 1 to 2 items, not [1,2,3]'],
  ])('throws a RangeError that names a wrong value (%#)', (call, message) => {
    expect(call).toThrow(RangeError);
    expect(call).toThrow(message);
  });
});
