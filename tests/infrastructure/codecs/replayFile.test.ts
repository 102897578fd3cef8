import { readFileSync } from 'node:fs';
import { REPLAY_FRAGMENT } from '../../../src/application/navigation/Route.ts';
import { Arena, arenaPlans, CURRENT_POWERS, ORIGINAL_POWERS } from '../../../src/domain/arena/index.ts';
import { checksumOf, fingerprint } from '../../../src/domain/game/index.ts';
import { Random } from '../../../src/domain/shared/index.ts';
import { createGame, playMatch, readReplay, Recording, ReplayError, writeReplay } from '../../../src/index.ts';
import { writeRuns } from '../../../src/infrastructure/codecs/intentRuns.ts';
import { replayFromBase64, replayToBase64 } from '../../../src/infrastructure/codecs/replayBase64.ts';
import { packSections, unpackSections, versionOf } from '../../../src/infrastructure/codecs/replayEnvelope.ts';
import { readSummary } from '../../../src/infrastructure/codecs/replayFile.ts';
import { fc, fuzzRuns } from '../../support/fc.ts';
import { aRecording } from '../../support/recordings.ts';

const recording = aRecording({ rules: 'modern', maxTicks: 7400 });
const file = writeReplay(recording);
const [summary, ...runs] = unpackSections(file, 5);
const body = JSON.parse(Buffer.from(summary).toString());
const repacked = (changes, sections = runs) =>
  packSections([Buffer.from(JSON.stringify({ ...body, ...changes })), ...sections], 1);

function withLeft(intents) {
  const sections = [[], []];
  writeRuns(intents, ...sections);
  return repacked({}, [...sections.map((bytes) => Uint8Array.from(bytes)), ...runs.slice(2)]);
}

/** A file with a valid header and that body. */
function withBody(packed) {
  const bytes = Buffer.concat([file.subarray(0, 13), packed]);
  bytes.writeUInt32BE(packed.length, 5);
  bytes.writeUInt32BE(fingerprint(packed), 9);
  return bytes;
}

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

  it('keeps the end of a long name, and nothing that was recorded after the last point', () => {
    const long = aRecording({ left: { name: `${'folder/'.repeat(20)}bot.js`, bot: () => () => 0 } });
    long.add(1, 1);

    const { players, ticks } = readReplay(writeReplay(long)).recording;

    expect([players.left.length, players.left.slice(-6), ticks]).toEqual([100, 'bot.js', long.ticks - 1]);
  });

  it('of a match with no ticks reads back too', () => {
    expect(readReplay(writeReplay(new Recording('basic', 1, recording.players))).ticks).toBe(0);
  });

  it('seeks to any tick', () => {
    const replay = readReplay(file);
    const game = createGame({ seed: recording.seed });

    for (const tick of [0, 1, 3599, 3600, 3601, 7200, 7400]) {
      while (game.tick < tick && !game.winner)
        game.advance(recording.intents.left[game.tick], recording.intents.right[game.tick]);
      expect(checksumOf(replay.gameAt(tick).snapshot())).toBe(game.checksum());
    }
    for (const tick of [-1, 0.5, 7401])
      expect(() => replay.gameAt(tick)).toThrow('tick must be a whole number from 0 to 7400');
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

describe('a replay in an arena', () => {
  const fileWith = (powers) =>
    writeReplay(aRecording({ arena: new Arena(arenaPlans.pinball, powers), maxTicks: 4000 }));

  function withPowersReplaced(powers) {
    const [text, ...sections] = unpackSections(fileWith(CURRENT_POWERS), 5);
    const summary = { ...JSON.parse(Buffer.from(text).toString()), powers };
    return packSections([Buffer.from(JSON.stringify(summary)), ...sections], 2);
  }

  it.each([
    ['the current powers', CURRENT_POWERS, 2],
    ['retuned powers', { smash: { seconds: 2, speedFactor: 1.2 }, grow: { seconds: 30, scale: 3 } }, 2],
    ['the original powers', ORIGINAL_POWERS, 1],
  ])('carries %s', (_, powers, version) => {
    const bytes = fileWith(powers);

    expect(versionOf(bytes)).toBe(version);
    expect(JSON.stringify(readReplay(bytes).recording.arena.powers)).toBe(JSON.stringify(powers));
  });

  it.each([
    ['an unknown power', { fly: { seconds: 1 } }, 'newer'],
    ['an impossible number', { grow: { seconds: 1, scale: -1 } }, 'altered'],
    ['other numbers than it was played with', { ...CURRENT_POWERS, shield: { seconds: 1 } }, 'mismatch'],
  ])('with %s is refused', (_, powers, fault) => {
    expect(faultIn(withPowersReplaced(powers))).toBe(fault);
  });
});

it.each(['modern', 'pinball'])('the %s replay of release 0.1.0 is written back byte for byte', (name) => {
  const released = new Uint8Array(readFileSync(`tests/released/0.1.0/replays/${name}.pong`));

  expect(writeReplay(readReplay(released))).toEqual(released);
});

it('a replay keeps a preset that its rules do not show', () => {
  const labelled = Object.assign(aRecording({ maxTicks: 9 }), { preset: 'arcade' });

  expect(readReplay(writeReplay(labelled)).recording.preset).toBe('arcade');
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

  const holding = (intent, ticks = 7400) => Array(ticks).fill(intent);

  it.each([
    ['that is something else', () => Buffer.from('GIF89a'), 'not-a-replay', 'not a ddd-pong replay'],
    ['from a newer version', () => file.with(4, 3), 'newer', 'newer format (3)'],
    ['that claims version 2 and names no powers', () => file.with(4, 2), 'altered', 'version does not match'],
    ['with nothing in it', () => new Uint8Array(), 'truncated', 'it is empty'],
    ['cut in its header', () => file.slice(0, 12), 'truncated', 'ends inside its header'],
    ['cut after its header', () => file.slice(0, 13), 'truncated', `it has 13 of its ${file.length} bytes`],
    ['with bytes added', () => Uint8Array.of(...file, 0), 'altered', 'altered or damaged: its bytes do not match'],
    ['as large as is allowed', () => new Uint8Array(8_000_000), 'not-a-replay', 'not a ddd-pong replay'],
    ['too large', () => new Uint8Array(8_000_001), 'oversized', 'the limit is 8 MB'],
    ['claiming six hours', () => repacked({ ticks: 2_592_000 }), 'altered', 'its intents stop at tick 7400'],
    ['claiming a year of play', () => repacked({ ticks: 4e9 }), 'oversized', 'the limit is 6 hours'],
    ['claiming too little', () => repacked({ ticks: 7399 }), 'altered', 'its intents go wrong'],
    ['that expands too far', () => repacked({}, [new Uint8Array(12_000_001)]), 'oversized', 'unpacks to over 12 MB'],
    [
      'that was cut before its header was written',
      () => withBody(file.subarray(13, -9)),
      'altered',
      'cannot be unpacked',
    ],
    ['with a section missing', () => repacked({}, runs.slice(1)), 'altered', 'part of it is missing'],
    [
      'with a summary that is not JSON',
      () => packSections([Buffer.from('{'), ...runs], 1),
      'altered',
      'its summary cannot',
    ],
    ['with a word for a seed', () => repacked({ seed: 'one' }), 'altered', 'its seed cannot be read'],
    ['with another seed', () => repacked({ seed: 5 }), 'mismatch', 'the checksum at tick 0 differs'],
    ['with its first checksum wrong', () => repacked({ checksums: body.checksums.with(0, 1) }), 'mismatch', 'tick 0 '],
    ['with other intents', () => withLeft(holding(0)), 'mismatch', 'does not play as it was recorded'],
    [
      'with its second checksum wrong',
      () => repacked({ checksums: body.checksums.with(1, 1) }),
      'mismatch',
      'tick 3600 ',
    ],
    ['with no checksums', () => repacked({ checksums: [] }), 'mismatch', 'checksum'],
    ['with an extra checksum', () => repacked({ checksums: [...body.checksums, 1] }), 'mismatch', 'tick 7400 '],
    [
      'with impossible rules',
      () => repacked({ rules: { ...body.rules, ballRadius: 0 } }),
      'altered',
      'rules.ballRadius',
    ],
    ['with too fast a paddle', () => withLeft(holding(2)), 'altered', 'intents go wrong at tick 0'],
  ])('%s, is refused with the cause', (_, bytes, fault, cause) => {
    const refusal = { name: 'ReplayError', fault, message: expect.stringContaining(cause) };

    expect(() => readReplay(bytes())).toThrow(expect.objectContaining(refusal));
  });

  it('with play after the last point, is refused', () => {
    const [text, ...sections] = unpackSections(writeReplay(aRecording()), 5);
    const { ticks, ...rest } = JSON.parse(Buffer.from(text).toString());
    const oneMoreTick = sections.map((bytes, index) => (index % 2 === 0 ? Uint8Array.of(...bytes, 64) : bytes));

    const longer = packSections([Buffer.from(JSON.stringify({ ...rest, ticks: ticks + 1 })), ...oneMoreTick], 1);

    expect(faultIn(longer)).toBe('mismatch');
  });

  it('whatever field is replaced and the header made valid, is refused or plays the same match', async () => {
    const replace = (value, [choice, ...deeper], junk) => {
      if (choice === undefined || typeof value !== 'object') return junk;
      const key = Object.keys(value)[choice % Object.keys(value).length];
      return Object.assign(structuredClone(value), { [key]: replace(value[key], deeper, junk) });
    };
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -20, max: 3000 }));

    await fc.assert(
      fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), junk, (path, value) => {
        expect(['none', 'altered', 'mismatch', 'oversized']).toContain(faultIn(repacked(replace(body, path, value))));
      }),
      { numRuns: fuzzRuns(100) },
    );
  });
});

it('a replay, whatever its intents, is refused, or plays the same match', async () => {
  await fc.assert(
    fc.property(fc.nat(3), fc.uint8Array({ maxLength: 40 }), (section, junk) => {
      expect(['none', 'altered', 'mismatch']).toContain(faultIn(repacked({}, runs.with(section, junk))));
    }),
    { numRuns: fuzzRuns(100) },
  );
});

describe('a replay as base64', () => {
  const text = replayToBase64(file);

  it('survives the line breaks and punctuation that mail adds', () => {
    expect(replayFromBase64(`${text.slice(0, 70)}%0D%0A${text.slice(70, 140)}\n ${text.slice(140)}).`)).toEqual(file);
  });

  it('goes in the fragment of a link, and may be as long as a file but no longer', () => {
    expect(new URL(`https://pong.example/${REPLAY_FRAGMENT}${text}`).hash).toBe(`#replay=${text}`);
    expect(replayFromBase64('A'.repeat(1_000_000))).toHaveLength(750_000);
    expect(() => replayFromBase64('A'.repeat(10_666_667))).toThrow('the limit is 8 MB');
  });

  it('cut at any length, is truncated', () => {
    expect([0, 1, 101, 102, 103, 104].map((length) => faultIn(replayFromBase64(text.slice(0, length))))).toEqual(
      Array(6).fill('truncated'),
    );
  });
});

it('the summary of a file says who forfeited an online match', () => {
  const recording = Object.assign(aRecording({ maxTicks: 500 }), { online: { forfeitedBy: 'left' } });

  const file = writeReplay(recording);

  expect(readReplay(file).recording.online).toEqual({ forfeitedBy: 'left' });
  expect(readSummary(file)).toMatchObject({ online: { forfeitedBy: 'left' }, ticks: 500 });
});
