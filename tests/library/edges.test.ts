import {
  Arena,
  arenaPlans,
  createDuel,
  createEnvironment,
  createGame,
  Game,
  playLadder,
  playMatch,
  playSeries,
  presets,
  readReplay,
  Recording,
  viewOf,
  writeReplay,
} from '../../src/index.ts';
import { aGame, playTicks, playUntil, winPoint } from '../../src/testing/index.ts';

const PLAYERS = { left: 'me', right: 'you' };
const CPUS = { left: 'cpu-2', right: 'cpu-2' };

describe('whatever takes an arena', () => {
  const forms = [
    ['its name', 'pinball'],
    ['its plan', arenaPlans.pinball],
    ['an Arena', new Arena(arenaPlans.pinball)],
  ];

  it.each(forms)('takes %s', (_, arena) => {
    const arenas = [
      new Arena(arena),
      new Game('arcade', 1, { arena }).arena,
      new Recording('arcade', 1, PLAYERS, arena).arena,
      aGame().withArena(arena).build().arena,
    ];

    expect(arenas.map(({ plan }) => plan)).toEqual(Array(4).fill(arenaPlans.pinball));
  });

  it.each(forms)('records a game that is driven by hand, given %s', (_, arena) => {
    const game = createGame({ rules: 'basic', arena });
    const recording = new Recording('basic', undefined, PLAYERS, arena);

    while (game.tick < 600) {
      game.advance(1, -0.5);
      recording.add(1, -0.5);
    }

    expect(readReplay(writeReplay(recording)).checksums.at(-1)).toBe(game.checksum());
  });
});

it("the library's own objects are instances of the classes that it exports, which can be extended", () => {
  const { recording } = playMatch({ ...CPUS, arena: 'pillars', maxTicks: 9, record: true });
  const replay = readReplay(writeReplay(recording));
  class Labelled extends Recording {}

  for (const each of [recording, replay.recording, new Labelled('basic', 1, PLAYERS)])
    expect(each).toBeInstanceOf(Recording);
  expect(recording.arena).toBeInstanceOf(Arena);
  expect(replay.gameAt(0)).toBeInstanceOf(Game);
  expect([new Labelled('basic', 1, PLAYERS) instanceof Labelled, recording instanceof Labelled]).toEqual([true, false]);
});

it('the test helpers and viewOf take a game from createGame', () => {
  const game = createGame();

  winPoint(game, 'right');

  expect(viewOf(game).right.score).toBe(1);
});

it('a game plays on from a snapshot that was taken before the start', () => {
  const game = createGame();

  game.restore(aGame().notStarted().build().snapshot());

  expect(playUntil(game, 'serve').type).toBe('serve');
});

it('a replay is read from any view of its bytes', () => {
  const padded = Uint8Array.from([0, ...writeReplay(new Recording('basic', 5, PLAYERS))]);

  expect(readReplay(new DataView(padded.buffer, 1)).recording.seed).toBe(5);
});

it.each([
  [() => new Recording('basic', -1, PLAYERS), 'seed must be'],
  [() => new Recording('basic', 1), 'players.left must be a name, not undefined'],
  [() => new Recording('basic', 1, PLAYERS, 'pinbal'), 'arena must be one of pillars'],
  [() => new Recording({ ...presets.basic, ballRadius: 20 }, 1, PLAYERS, 'pinball'), 'rules.ballRadius'],
  [() => new Game('tennis', 1), 'rules must be one of'],
  [() => createGame().on('score'), 'a listener must be a function'],
  [() => playMatch({ ...CPUS, onEvent: 'log' }), 'onEvent must be a function'],
  [() => playSeries({ ...CPUS, matches: 1, onMatch: 'log' }), 'onMatch must be a function'],
  [() => playSeries({ ...CPUS, match: 5 }), /an option must be one of .*matches.*, not "match"/],
  [() => playSeries(), 'options must be an object'],
  [() => playLadder(['cpu-1', 'cpu-2']), 'matches must be'],
  [() => playLadder('cpu-1 cpu-2', { matches: 1 }), 'a list of seats'],
  [() => playLadder(['cpu-1', 'cpu-2', null], { matches: 1 }), 'seat 3 must be a bot'],
  [() => playLadder(['cpu-1', () => () => 'up'], { matches: 1 }), 'bot 2 at tick 0'],
  [() => createDuel({ seed: 0.5 }), 'seed must be'],
  [() => aGame().withRules('tennis'), 'rules must be one of'],
  [() => aGame().withArena({ wall: [] }), 'not "wall"'],
  [() => aGame().withBall({ dx: 400 }), 'not "dx"'],
  [() => aGame().withPaddle('Left', 0), 'a side must be'],
  [() => winPoint(aGame().build(), 'Left'), 'a side must be'],
  [() => playTicks(aGame().build()), 'ticks must be'],
  [() => playTicks(aGame().build(), 1, 1), 'options must be an object, not 1'],
  [() => playUntil(aGame().notStarted().build(), 'serve'), 'no serve can happen while the status is Start'],
])('a mistake is named where it is made (%#)', (call, message) => {
  expect(call).toThrow(message);
});

it('a tick that a recording refuses leaves no trace', () => {
  const recording = new Recording('basic', 1, PLAYERS);

  expect(() => recording.add(1, NaN)).toThrow('an intent');

  expect(recording.intents).toEqual({ left: [], right: [] });
});

describe('nothing that a caller changes reaches a game:', () => {
  /** Overwrites all that it can. */
  function scribbleOn(value) {
    if (typeof value !== 'object' || value === null) return;
    for (const [key, field] of Object.entries(value)) {
      if (typeof field === 'object' && field !== null) scribbleOn(field);
      else Reflect.set(value, key, typeof field === 'number' ? 77 : 'shield');
    }
    if (Array.isArray(value)) Reflect.set(value, value.length, { type: 'let' });
  }

  function checksumAfter(meddle) {
    const game = createGame({ arena: 'wormholes', seed: 3 });
    while (game.tick < 1500) {
      const { ball, left, right } = game.view();
      meddle(game, game.advance(ball.y - left.y, ball.y - right.y));
    }
    return game.checksum();
  }
  const untouched = checksumAfter(() => undefined);

  it.each([
    ['events', (_, events) => scribbleOn(events)],
    ['views', (game) => scribbleOn(game.view())],
    ['rules', (game) => scribbleOn(game.rules)],
    ['a snapshot that it took', (game) => scribbleOn(game.snapshot())],
    [
      'a snapshot that it restored',
      (game) => {
        const snapshot = JSON.parse(JSON.stringify(game.snapshot()));
        game.restore(snapshot);
        scribbleOn(snapshot);
      },
    ],
  ])('%s', (_, meddle) => {
    expect(checksumAfter(meddle)).toBe(untouched);
  });

  it("a match's events", () => {
    const play = (onEvent) => playMatch({ ...CPUS, maxTicks: 1500, record: true, onEvent }).recording.intents;

    expect(play(scribbleOn)).toEqual(play(undefined));
  });

  it('the presets and the shipped plans', () => {
    const before = JSON.stringify([presets, arenaPlans]);

    scribbleOn([presets, arenaPlans]);
    Reflect.set(presets, 'modern', presets.basic);

    expect(JSON.stringify([presets, arenaPlans])).toBe(before);
  });

  it("a replay's score", () => {
    const replay = readReplay(writeReplay(new Recording('basic', 1, PLAYERS)));

    scribbleOn(replay.score);

    expect(readReplay(writeReplay(replay)).score).toEqual({ left: 0, right: 0 });
  });

  it("another environment's spaces", () => {
    const { observationSpace, actionSpace } = createEnvironment();

    scribbleOn([observationSpace, actionSpace]);

    for (const other of [createEnvironment(), createDuel()])
      expect(other).toMatchObject({ observationSpace: { shape: [6], low: -1 }, actionSpace: { shape: [], high: 1 } });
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
