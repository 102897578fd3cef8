import {
  decodeToServer,
  decodeToClient,
  MAX_REQUEST_BYTES,
  encodeToClient,
  encodeToServer,
} from '../../../src/infrastructure/codecs/wireMessages.ts';
import { fc } from '../../support/fc.ts';

const holding = (ticks, intent = 0) => Array(ticks).fill(intent);
const own = (intents) => ({ type: 'intents', epoch: 255, from: 0xabcdef, intents });

describe('on the wire', () => {
  it('any intents come out as they went in', async () => {
    const intents = fc
      .array(fc.tuple(fc.constantFrom(1, 2, 255, 256), fc.integer({ min: -16, max: 16 })), { maxLength: 4 })
      .map((runs) => runs.flatMap(([ticks, steps]) => holding(ticks, steps / 16)));

    await fc.assert(
      fc.property(intents, intents, (left, right) => {
        const message = { type: 'intents', left, right };
        expect(JSON.stringify(decodeToClient(encodeToClient(message)))).toBe(JSON.stringify(message));
      }),
    );
  });

  it('a tick by itself takes one byte, and a held intent two', () => {
    expect([...encodeToClient({ type: 'intents', left: [-1], right: holding(200, 1) })]).toEqual([1, 64, 255, 32, 200]);
  });

  it('a client sends from one tick to 240 at once', () => {
    const heard = [1, 240, 0, 241].map((ticks) => decodeToServer(encodeToServer(own(holding(ticks)))));

    expect(heard).toEqual([own(holding(1)), own(holding(240)), undefined, undefined]);
  });

  it('a request may be only so large', () => {
    const ofSize = (bytes) => decodeToServer(Buffer.from('{"type":"ready"}'.padEnd(bytes)));

    expect([ofSize(MAX_REQUEST_BYTES), ofSize(MAX_REQUEST_BYTES + 1)]).toEqual([{ type: 'ready' }, undefined]);
  });
});
