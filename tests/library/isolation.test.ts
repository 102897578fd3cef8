import {
  arenaPlans,
  createDuel,
  createEnvironment,
  createGame,
  playMatch,
  presets,
  readReplay,
  Recording,
  writeReplay,
} from '../../src/index.ts';

const PLAYERS = { left: 'me', right: 'you' };
const CPUS = { left: 'cpu-2', right: 'cpu-2' };

describe('a caller cannot affect a game by changing', () => {
  /** Overwrites every writable field, at any depth. */
  function overwrite(value) {
    if (typeof value !== 'object' || value === null) return;
    for (const [key, field] of Object.entries(value)) {
      if (typeof field === 'object' && field !== null) overwrite(field);
      else Reflect.set(value, key, typeof field === 'number' ? 77 : 'shield');
    }
    if (Array.isArray(value)) Reflect.set(value, value.length, { type: 'let' });
  }

  function checksumAfter(onTick) {
    const game = createGame({ arena: 'wormholes', seed: 3 });
    while (game.tick < 1500) {
      const { ball, left, right } = game.view();
      onTick(game, game.advance(ball.y - left.y, ball.y - right.y));
    }
    return game.checksum();
  }
  const expected = checksumAfter(() => undefined);

  it.each([
    ['events', (_, events) => overwrite(events)],
    ['views', (game) => overwrite(game.view())],
    ['rules', (game) => overwrite(game.rules)],
    ['a snapshot that it took', (game) => overwrite(game.snapshot())],
    [
      'a snapshot that it restored',
      (game) => {
        const snapshot = JSON.parse(JSON.stringify(game.snapshot()));
        game.restore(snapshot);
        overwrite(snapshot);
      },
    ],
  ])('%s', (_, onTick) => {
    expect(checksumAfter(onTick)).toBe(expected);
  });

  it("a match's events", () => {
    const play = (onEvent) => playMatch({ ...CPUS, maxTicks: 1500, record: true, onEvent }).recording.intents;

    expect(play(overwrite)).toEqual(play(undefined));
  });

  it('the presets and the shipped plans', () => {
    const before = JSON.stringify([presets, arenaPlans]);

    overwrite([presets, arenaPlans]);
    Reflect.set(presets, 'modern', presets.basic);

    expect(JSON.stringify([presets, arenaPlans])).toBe(before);
  });

  it("a replay's score", () => {
    const replay = readReplay(writeReplay(new Recording('basic', 1, PLAYERS)));

    overwrite(replay.score);

    expect(readReplay(writeReplay(replay)).score).toEqual({ left: 0, right: 0 });
  });

  it("another environment's spaces", () => {
    const { observationSpace, actionSpace } = createEnvironment();

    overwrite([observationSpace, actionSpace]);

    for (const other of [createEnvironment(), createDuel()])
      expect(other).toMatchObject({ observationSpace: { shape: [6], low: -1 }, actionSpace: { shape: [], high: 1 } });
  });
});
