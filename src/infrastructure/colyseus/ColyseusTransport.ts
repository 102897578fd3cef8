import { Client, type Room } from 'colyseus.js';
import type { Line, Transport } from '../../application/online/client/Transport.ts';
import type { Farewell } from '../../application/online/protocol/messages.ts';
import { Signal } from '../../domain/signal/Signal.ts';
import { BYTES, farewellFor } from './closeCodes.ts';

const PATIENCE_MS = 6000;

export class ColyseusTransport implements Transport {
  constructor(
    private readonly server: URL,
    private readonly version: string,
  ) {}

  /** Some static hosts answer every address with a page, so the answer has to be the server's own. */
  async isAvailable(): Promise<boolean> {
    try {
      const answer = await fetch(new URL('health', this.server), { signal: AbortSignal.timeout(PATIENCE_MS) });
      return ((await answer.json()) as { game?: unknown }).game === 'ddd-pong';
    } catch {
      return false;
    }
  }

  async connect(room: string): Promise<Line | Farewell> {
    const joining = this.#join(room);
    const timeUp = new Promise<undefined>((resolve) =>
      AbortSignal.timeout(PATIENCE_MS).addEventListener('abort', () => resolve(undefined)),
    );
    try {
      const joined = await Promise.race([joining, timeUp]);
      if (joined) return lineTo(joined);
      joining.then((late) => late.leave(false)).catch(() => undefined);
      return 'unreachable';
    } catch (error) {
      return farewellFor((error as { code?: unknown }).code) ?? 'unreachable';
    }
  }

  async #join(room: string): Promise<Room> {
    const client = new Client(this.server.href);
    const options = { version: this.version };
    if (room === 'new') return client.create('friends', options);
    return room === 'quick' ? client.joinOrCreate('quick', options) : client.joinById(room, options);
  }
}

function lineTo(room: Room): Line {
  const line: Line = {
    code: room.roomId,
    received: new Signal(),
    closed: new Signal(),
    send: (bytes) => room.connection.isOpen && room.sendBytes(BYTES, bytes),
    close: () => room.connection.close(),
  };
  room.onMessage(BYTES, (bytes: Uint8Array) => line.received.emit(bytes));
  room.onLeave((code) => line.closed.emit(farewellFor(code) ?? 'lost'));
  return line;
}
