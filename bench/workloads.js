import { createEnvironment, playMatch, presets } from 'ddd-pong';

export function environmentSteps(steps) {
  const environment = createEnvironment();
  let { observation } = environment.reset(1);
  for (let count = 0; count < steps; count++) {
    const step = environment.step((observation[1] - observation[4]) * 9);
    ({ observation } = step.terminated ? environment.reset() : step);
  }
  return steps;
}

export function recordingOf(minutes) {
  const rules = { ...presets.modern, target: 999 };
  return playMatch({ left: 'cpu-3', right: 'cpu-3', rules, maxTicks: minutes * 60 * 120, record: true }).recording;
}
