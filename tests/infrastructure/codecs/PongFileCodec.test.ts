import { readFileSync } from 'node:fs';
import { arenaPlans, planFingerprint } from '../../../src/domain/arena/index.ts';
import { Replay } from '../../../src/domain/replay/index.ts';
import { PongFileCodec } from '../../../src/infrastructure/codecs/PongFileCodec.ts';
import { aMoment, aRecording } from '../../support/recordings.ts';

const codec = new PongFileCodec();
const detailsOf = (replay) => codec.detailsOf({ file: codec.encode(replay).text, score: replay.score });

describe('the .pong codec', () => {
  it('encodes a replay once, and decodes both its bytes and its text', () => {
    const replay = aMoment(1);
    const { bytes, text } = codec.encode(replay);

    expect(codec.encode(replay).bytes).toBe(bytes);
    expect([codec.decode(bytes.slice().buffer).checksums, codec.decode(text).checksums]).toEqual([
      replay.checksums,
      replay.checksums,
    ]);
  });

  it('gives each replay the id that release 0.1.0 stored it under', () => {
    const { entries } = JSON.parse(readFileSync('tests/released/0.1.0/browser-storage.json', 'utf8')).indexedDB;
    const stored = Object.values(entries).flatMap((text) => (text.includes('"file"') ? JSON.parse(text).data : []));

    expect(stored).toHaveLength(5);
    expect(stored.map(({ file }) => codec.encode(codec.decode(file)).id)).toEqual(stored.map(({ id }) => id));
  });

  it('reads the arena and the ending without playing the match, and nothing from a damaged file', () => {
    const inArena = new Replay(aRecording({ arena: 'pillars', maxTicks: 10 }));

    expect(detailsOf(inArena)).toEqual({ arena: planFingerprint(arenaPlans.pillars), isUnfinished: true });
    expect(detailsOf(new Replay(aRecording()))).toEqual({ isUnfinished: false });
    expect(codec.detailsOf({ file: 'junk' })).toEqual({});
  });
});
