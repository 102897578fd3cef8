import { createDuel, createEnvironment, playMatch } from '../../src/index.ts';

function playEpisode(environment, seed) {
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

    const [start, ...steps] = playEpisode(environment, 3);

    const { terminated, truncated, info } = steps.at(-1);
    const total = (amountOf) => steps.reduce((sum, step) => sum + amountOf(step), 0);
    expect(start).toEqual({ observation: [0, 0, 0, 0, 0, 0], info: { tick: 0, score: { own: 0, rival: 0 }, hits: 0 } });
    expect([terminated, truncated, steps[1].info.tick]).toEqual([true, false, 16]);
    expect(total((step) => step.reward)).toBe(info.score.own - info.score.rival);
    expect(total((step) => step.info.hits)).toBeGreaterThan(5);
    expect(() => environment.step(0)).toThrow('call reset()');
    expect(steps.every(({ observation }) => observation.every((value) => Math.abs(value) <= 1))).toBe(true);
    expect(environment.observationSpace).toEqual({ shape: [start.observation.length], low: -1, high: 1 });
    expect(environment.actionSpace).toEqual({ shape: [], low: -1, high: 1 });
  });

  it('is truncated at the limit, and then needs a reset', () => {
    const environment = createEnvironment({ maxTicks: 10 });
    expect(() => environment.step(0)).toThrow('call reset() before the first step');

    expect(playEpisode(environment, 1).at(-1)).toMatchObject({
      terminated: false,
      truncated: true,
      info: { tick: 10 },
    });

    expect(() => environment.step(0)).toThrow('call reset() after an episode has ended');
  });

  it('repeats from a seed, and goes on to new matches when reset without one', () => {
    const run = (first = 5) => {
      const environment = createEnvironment({ maxTicks: 800 });
      return [first, undefined, undefined].map((seed) => JSON.stringify(playEpisode(environment, seed)));
    };

    expect(run()).toEqual(run());
    expect(new Set(run()).size).toBe(3);
    expect(run(6)[1]).not.toBe(run()[1]);
  });

  it('gives two agents mirrored observations and opposite rewards', () => {
    const duel = createDuel({ rules: 'basic' });
    expect(duel.reset(7)).toMatchObject({ observation: { right: [0, 0, 0, 0, 0, 0] }, info: { left: { tick: 0 } } });

    let step;
    for (let count = 0; count < 40; count++) step = duel.step({ left: -1, right: 0 });
    const [x, y, vx, vy, own, rival] = step.observation.left;
    expect(step.observation.right).toEqual([-x, y, -vx, vy, rival, own]);
    expect([x < 0, own < 0]).toEqual([true, true]);
    expect([vx, Math.abs(vy)]).toEqual([expect.closeTo(-400 / 2400, 5), expect.closeTo(300 / 2400, 5)]);

    while (step.reward.left === 0) step = duel.step({ left: 1, right: 0 });
    expect(step.reward.right).toBe(-step.reward.left);
    expect(step).toMatchObject({
      terminated: { left: false },
      truncated: { right: false },
      info: { left: { hits: 0 } },
    });
  });

  it('counts only returns as hits, and not collected power-ups', () => {
    const options = { arena: 'pinball', maxTicks: 3000 };
    const eventTypes = [];
    const onEvent = ({ type, side }) => side === 'left' && eventTypes.push(type);
    playMatch({ ...options, left: () => () => 0, right: 'cpu-1', seed: 31, onEvent });
    const environment = createEnvironment({ ...options, frameSkip: 3000 });
    environment.reset(31);

    const { hits } = environment.step(0).info;

    expect([hits, eventTypes.includes('collect')]).toEqual([eventTypes.filter((type) => type === 'hit').length, true]);
  });
});

describe('environments', () => {
  const OPTIONS = { frameSkip: 400 };
  const episodesOf = (environment, action, seed) =>
    JSON.stringify([seed, ...Array(9)].map((each) => [environment.reset(each), environment.step(action)]));

  it.each([
    [createEnvironment, 0],
    [createDuel, { left: 0, right: 0 }],
  ])('play different episodes with no seed, and the same with one (%#)', (create, action) => {
    const unseeded = Array.from({ length: 3 }, () => episodesOf(create(OPTIONS), action));
    const seeded = [episodesOf(create(OPTIONS), action, 9), episodesOf(create({ ...OPTIONS, seed: 9 }), action)];

    expect([new Set(unseeded).size, new Set(seeded).size]).toEqual([3, 1]);
  });
});
