import { categoryOf } from '../../../src/domain/career/index.ts';
import { createRules, presets } from '../../../src/domain/game/index.ts';

it.each([
  ['the usual rules', 'standard', {}, false],
  ['another target', 'standard', { target: 3 }, false],
  ['a slower game', 'assisted', {}, true],
  ['a longer paddle for the person', 'assisted', { paddleLength: { left: 144, right: 96 } }, false],
  ['a shorter paddle for the person', 'custom', { paddleLength: { left: 50, right: 96 } }, false],
  ['a longer paddle for the CPU', 'custom', { paddleLength: { left: 96, right: 144 } }, false],
  ['a slower serve in a slower game', 'custom', { serveSpeed: 100 }, true],
])('a match with %s is %s', (_, category, changes, wasSlowed) => {
  const rules = createRules({ ...presets.modern, ...changes });

  expect(categoryOf({ rules, preset: presets.modern, humans: ['left'], wasSlowed })).toBe(category);
});
