import { freeName } from '../../../src/domain/arena/index.ts';

it.each([
  [[], 'maze'],
  [['maze'], 'maze 2'],
  [['maze 2', 'maze'], 'maze 3'],
])('beside %j, a new "maze" is called %j', (taken, name) => {
  expect(freeName('maze', taken)).toBe(name);
});
