import { Arena, arenaPlans, createGame, Game, playMatch, readReplay, Recording, writeReplay } from '../../src/index.ts';
import { aGame } from '../../src/testing/index.ts';

const PLAYERS = { left: 'me', right: 'you' };
const CPUS = { left: 'cpu-2', right: 'cpu-2' };

describe('every constructor with an arena argument', () => {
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

it('a replay is read from any ArrayBuffer view', () => {
  const padded = Uint8Array.from([0, ...writeReplay(new Recording('basic', 5, PLAYERS))]);

  expect(readReplay(new DataView(padded.buffer, 1)).recording.seed).toBe(5);
});

it('a recording is unchanged by a tick that it refuses', () => {
  const recording = new Recording('basic', 1, PLAYERS);

  expect(() => recording.add(1, NaN)).toThrow('an intent');

  expect(recording.intents).toEqual({ left: [], right: [] });
});
