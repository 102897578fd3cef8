import { createDuel, createEnvironment } from '../../../src/index.ts';

function episode(environment, seed) {
  const steps = [environment.reset(seed)];
  while (!steps.at(-1).terminated && !steps.at(-1).truncated) {
    const [, ballY, , , ownY] = steps.at(-1).observation;
    steps.push(environment.step((ballY - ownY) * 2));
  }
  return steps;
}

describe('the learning environment', () => {
  it('plays a match to its end, with rewards that add up to the lead and observations within bounds', () => {
    const environment = createEnvironment({ frameSkip: 8 });

    const [start, ...steps] = episode(environment, 3);

    const { terminated, truncated, info } = steps.at(-1);
    const total = (amountOf) => steps.reduce((sum, step) => sum + amountOf(step), 0);
    expect(start).toEqual({ observation: [0, 0, 0, 0, 0, 0], info: { tick: 0, score: { own: 0, rival: 0 }, hits: 0 } });
    expect([terminated, truncated, steps[1].info.tick]).toEqual([true, false, 16]);
    expect(total((step) => step.reward)).toBe(info.score.own - info.score.rival);
    expect(total((step) => step.info.hits)).toBeGreaterThan(5);
    expect(steps.every(({ observation }) => observation.every((value) => Math.abs(value) <= 1))).toBe(true);
    expect(environment.observationSpace.shape).toEqual([start.observation.length]);
  });

  it('is truncated at the limit, and then wants a reset', () => {
    const environment = createEnvironment({ maxTicks: 10 });
    expect(() => environment.step(0)).toThrow('call reset() before the first step');

    expect(episode(environment, 1).at(-1)).toMatchObject({ terminated: false, truncated: true, info: { tick: 10 } });

    expect(() => environment.step(0)).toThrow('call reset() after an episode has ended');
  });

  it('repeats from a seed, and goes on to new matches when reset without one', () => {
    const run = () => {
      const environment = createEnvironment({ maxTicks: 800 });
      return [5, undefined, undefined].map((seed) => JSON.stringify(episode(environment, seed)));
    };

    expect(run()).toEqual(run());
    expect(new Set(run()).size).toBe(3);
  });

  it('gives two agents mirrored observations and opposite rewards', () => {
    const duel = createDuel({ rules: 'basic' });
    duel.reset(7);

    let step;
    for (let count = 0; count < 40; count++) step = duel.step({ left: -1, right: 0 });
    const [x, y, vx, vy, own, rival] = step.observation.left;
    expect(step.observation.right).toEqual([-x, y, -vx, vy, rival, own]);
    expect([x < 0, vx < 0, own < 0]).toEqual([true, true, true]);

    while (step.reward.left === 0) step = duel.step({ left: 1, right: 0 });
    expect(step.reward.right).toBe(-step.reward.left);
  });
});
