import { highlightsOf } from '../../../src/domain/career/recordKinds.ts';

const seats = { left: 'human', right: 'cpu-1' };
const hit = (rally, speed) => ({ type: 'hit', rally, velocity: { speed } });

it('a match’s highlights are its longest rally and its fastest return, whenever each came', () => {
  const events = [hit(1, 400), hit(2, 700), hit(3, 500), hit(1, 450)];

  expect(highlightsOf({ seats, events })).toMatchObject({ longestRally: 3, topSpeed: 700 });
});

it('a ball that only glances off a paddle is no highlight', () => {
  const events = [{ ...hit(9, 900), type: 'glance' }];

  expect(highlightsOf({ seats, events })).toMatchObject({ longestRally: 0, topSpeed: 0 });
});
