import type { Line, Transport } from '../../application/lobby/client/Transport.ts';
import type { DisconnectReason } from '../../application/lobby/messages.ts';
import { Signal, type Random } from '../../domain/shared/index.ts';
import type { ServerSocket } from '../netcode/server/RoomGateway.ts';
import type { SimulatedServer } from './SimulatedServer.ts';
import type { SimulatedTime } from './SimulatedTime.ts';

/** One client's line to a room in the same program, as good or as bad as it is set to be. */
export class SimulatedTransport implements Transport {
  roundTripMs = 0;
  jitterMs = 0;
  /** The share of messages that have to be sent again. As on TCP, all that follow wait behind, and then come at once. */
  loss = 0;
  /** Until then nothing gets through, and no new line can be made. */
  downUntil = 0;
  readonly traffic = { up: { bytes: 0, messages: 0 }, down: { bytes: 0, messages: 0 } };
  /** Breaks the line, as the client sees it. The server may take a while to notice. */
  cut: (serverNoticesAfterMs?: number) => void = () => undefined;

  constructor(
    private readonly server: SimulatedServer,
    private readonly time: SimulatedTime,
    private readonly random: Random,
  ) {}

  async isAvailable(): Promise<boolean> {
    return true;
  }

  async connect(): Promise<Line | DisconnectReason> {
    const { server, time } = this;
    if (time.now < this.downUntil) return 'unreachable';
    if (server.refusal) return server.refusal;
    const [up, down] = [this.#oneWay(), this.#oneWay()];
    let isOpen = true;

    const connection: ServerSocket = {
      bufferedBytes: 0,
      send: (bytes) => {
        this.#count('down', bytes);
        down(() => isOpen && line.received.emit(bytes));
      },
      close: (why) => down(() => isOpen && line.closed.emit(why)),
    };
    const line: Line = {
      code: 'simulated',
      received: new Signal(),
      closed: new Signal(),
      send: (bytes) => {
        this.#count('up', bytes);
        up(() => isOpen && server.receive(connection, bytes));
      },
      close: () => up(() => isOpen && server.closed(connection)),
    };
    this.cut = (serverNoticesAfterMs = 0) => {
      isOpen = false;
      time.at(time.now + serverNoticesAfterMs, () => server.closed(connection));
      line.closed.emit('lost');
    };
    up(() => server.open(connection));
    return line;
  }

  #count(way: 'up' | 'down', bytes: Uint8Array): void {
    this.traffic[way].bytes += bytes.length;
    this.traffic[way].messages++;
  }

  #oneWay(): (deliver: () => void) => void {
    let lastArrival = 0;
    return (deliver) => {
      const again = this.random.next() < this.loss ? 200 + this.roundTripMs : 0;
      const delay = this.roundTripMs / 2 + this.random.next() * this.jitterMs + again;
      lastArrival = Math.max(lastArrival, this.time.now + delay, this.downUntil);
      this.time.at(lastArrival, deliver);
    };
  }
}
