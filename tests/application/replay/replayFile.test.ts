import { readdirSync, readFileSync } from 'node:fs';
import { seal, unseal } from '../../../src/application/replay/envelope.ts';
import { fromText, toText } from '../../../src/application/replay/replayText.ts';
import { toRuns } from '../../../src/application/replay/runs.ts';
import { Random } from '../../../src/domain/chance/Random.ts';
import { checksumOf } from '../../../src/domain/game/checksum.ts';
import { createGame, playMatch, readReplay, ReplayError, writeReplay } from '../../../src/index.ts';
import { fc, fuzzRuns } from '../../support/fc.ts';
import { aRecording } from '../../support/recordings.ts';

const recording = aRecording({ rules: 'modern', maxTicks: 7400 });
const file = writeReplay(recording);
const [summary, ...runs] = unseal(file, 5);
const body = JSON.parse(Buffer.from(summary).toString());
const resealed = (changes, sections = runs) =>
  seal([Buffer.from(JSON.stringify({ ...body, ...changes })), ...sections]);
const withLeftHolding = (intent) => resealed({}, [...toRuns(Array(7400).fill(intent)), ...runs.slice(2)]);

function faultIn(bytes) {
  try {
    return readReplay(bytes).checksums.join() === body.checksums.join() ? 'none' : 'played a wrong match';
  } catch (error) {
    return error instanceof ReplayError ? error.fault : error;
  }
}

describe('a replay', () => {
  it('reads back as it was written', () => {
    expect(JSON.stringify(readReplay(file).recording)).toBe(JSON.stringify(recording));
  });

  it('goes to any tick, and finds the game as it was', () => {
    const replay = readReplay(file);
    const game = createGame({ seed: recording.seed });

    for (const tick of [0, 1, 3599, 3600, 3601, 7200, 7400]) {
      while (game.tick < tick && !game.winner)
        game.advance(recording.intents.left[game.tick], recording.intents.right[game.tick]);
      expect(checksumOf(replay.gameAt(tick).snapshot())).toBe(game.checksum());
    }
    expect(() => replay.gameAt(7401)).toThrow('tick must be a whole number from 0 to 7400');
  });

  it('of a typical match on a keyboard is under 4 kB', () => {
    // Looks every 50 to 200 ms, and holds a key or lets go: about four changes a second.
    const onKeys = () => {
      const random = new Random(1);
      let [held, looksAt] = [0, 0];
      return ({ tick, ball, left }) => {
        if (tick < looksAt) return held;
        const gap = ball.y + ball.vy * 0.1 - left.y;
        looksAt = tick + 6 + random.next() * 18;
        return (held = Math.abs(gap) < 30 ? 0 : Math.sign(gap));
      };
    };
    const matches = [1, 2, 3, 4, 5].map((seed) => playMatch({ left: onKeys, right: 'cpu-2', seed, record: true }));
    const typical = matches.toSorted((a, b) => a.ticks - b.ticks)[2];

    expect(typical.ticks).toBeGreaterThan(5 * 60 * 120);
    expect(writeReplay(typical.recording).length).toBeLessThan(4000);
  });
});

describe('golden replays', () => {
  const expected = JSON.parse(readFileSync('tests/golden/expected.json', 'utf8'));

  it.each(readdirSync('tests/golden').filter((name) => name.endsWith('.pong')))('%s plays as it always has', (name) => {
    const { score, ticks, checksums } = readReplay(readFileSync(`tests/golden/${name}`));

    expect({ score, ticks, checksum: checksums.at(-1) }).toEqual(expected[name]);
  });
});

describe('a bad replay', () => {
  it('cut anywhere, is truncated', () => {
    expect(new Set(Array.from(file, (_, length) => faultIn(file.slice(0, length))))).toEqual(new Set(['truncated']));
  });

  it('with any one byte changed, is refused', () => {
    const faults = Array.from(file, (byte, index) => faultIn(file.with(index, byte ^ 1)));

    expect(new Set(faults.slice(0, 4))).toEqual(new Set(['not-a-replay']));
    expect(new Set(faults.slice(4))).toEqual(new Set(['altered']));
  });

  it.each([
    ['from a newer version', () => file.with(4, 2), 'newer format (2)'],
    ['with bytes added', () => Uint8Array.of(...file, 0), 'altered or damaged'],
    ['too large', () => new Uint8Array(8_000_001), 'the limit is 8 MB'],
    ['claiming a year of play', () => resealed({ ticks: 4e9 }), 'the limit is 6 hours'],
    ['that swells as it unpacks', () => resealed({}, [new Uint8Array(12_000_001)]), 'it unpacks to over 12 MB'],
    ['with a section missing', () => resealed({}, runs.slice(1)), 'part of it is missing'],
    ['with another seed', () => resealed({ seed: 5 }), 'the checksum at tick 0 differs'],
    ['with other intents', () => withLeftHolding(0), 'does not play as it was recorded'],
    ['with no checksums', () => resealed({ checksums: [] }), 'checksum'],
    ['with impossible rules', () => resealed({ rules: { ...body.rules, ballRadius: 0 } }), 'rules.ballRadius'],
    ['with too fast a paddle', () => withLeftHolding(2), 'intents go wrong at tick 0'],
  ])('%s, is refused with the cause', (_, bytes, cause) => {
    expect(() => readReplay(bytes())).toThrow(cause);
  });

  it('whatever field is replaced and the seal made good, is refused or plays the same match', () => {
    const replace = (value, [choice, ...deeper], junk) => {
      if (choice === undefined || typeof value !== 'object') return junk;
      const key = Object.keys(value)[choice % Object.keys(value).length];
      return Object.assign(structuredClone(value), { [key]: replace(value[key], deeper, junk) });
    };
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -20, max: 3000 }));

    fc.assert(
      fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), junk, (path, value) => {
        expect(['none', 'altered', 'mismatch', 'oversized']).toContain(faultIn(resealed(replace(body, path, value))));
      }),
      { numRuns: fuzzRuns(100) },
    );
  });
});

it('a replay, whatever its intents, is refused, or plays the same match', () => {
  fc.assert(
    fc.property(fc.nat(3), fc.uint8Array({ maxLength: 40 }), (section, junk) => {
      expect(['none', 'altered', 'mismatch']).toContain(faultIn(resealed({}, runs.with(section, junk))));
    }),
    { numRuns: fuzzRuns(100) },
  );
});

describe('a replay as text', () => {
  const text = toText(file);

  it('survives the line breaks and punctuation that mail adds', () => {
    expect(fromText(`${text.slice(0, 70)}%0D%0A${text.slice(70, 140)}\n ${text.slice(140)}).`)).toEqual(file);
  });

  it('cut at any length, is truncated', () => {
    expect([0, 1, 101, 102, 103, 104].map((length) => faultIn(fromText(text.slice(0, length))))).toEqual(
      Array(6).fill('truncated'),
    );
  });
});
