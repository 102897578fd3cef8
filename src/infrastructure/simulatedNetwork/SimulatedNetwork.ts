import type { DisconnectReason } from '../../application/lobby/messages.ts';
import { Signal, type Random } from '../../domain/shared/index.ts';
import type { ClientSocket, SocketConnector } from '../netcode/client/ClientSocket.ts';
import type { ServerSocket } from '../netcode/server/RoomGateway.ts';
import type { SimulatedServer } from './SimulatedServer.ts';
import type { SimulatedTime } from './SimulatedTime.ts';

/** One client's network path to a room in the same process, with adjustable delay, loss and outages. */
export class SimulatedNetwork implements SocketConnector {
  roundTripMs = 0;
  jitterMs = 0;
  /** The share of messages that have to be sent again. As on TCP, later messages wait for them. */
  loss = 0;
  /** Until then nothing gets through, and no socket can be opened. */
  downUntil = 0;
  readonly traffic = { up: { bytes: 0, messages: 0 }, down: { bytes: 0, messages: 0 } };
  /** Breaks the socket at the client's end. The server may take a while to notice. */
  cut: (serverNoticesAfterMs?: number) => void = () => undefined;

  constructor(
    private readonly server: SimulatedServer,
    private readonly time: SimulatedTime,
    private readonly random: Random,
  ) {}

  async isAvailable(): Promise<boolean> {
    return true;
  }

  async connect(): Promise<ClientSocket | DisconnectReason> {
    const { server, time } = this;
    if (time.now < this.downUntil) return 'unreachable';
    if (server.refusal) return server.refusal;
    const [up, down] = [this.#oneWay(), this.#oneWay()];
    let isOpen = true;

    const serverEnd: ServerSocket = {
      bufferedBytes: 0,
      send: (bytes) => {
        this.#count('down', bytes);
        down(() => isOpen && clientEnd.received.emit(bytes));
      },
      close: (reason) => down(() => isOpen && clientEnd.closed.emit(reason)),
    };
    const clientEnd: ClientSocket = {
      code: 'simulated',
      received: new Signal(),
      closed: new Signal(),
      send: (bytes) => {
        this.#count('up', bytes);
        up(() => isOpen && server.receive(serverEnd, bytes));
      },
      close: () => up(() => isOpen && server.closed(serverEnd)),
    };
    this.cut = (serverNoticesAfterMs = 0) => {
      isOpen = false;
      time.at(time.now + serverNoticesAfterMs, () => server.closed(serverEnd));
      clientEnd.closed.emit('lost');
    };
    up(() => server.open(serverEnd));
    return clientEnd;
  }

  #count(direction: 'up' | 'down', bytes: Uint8Array): void {
    this.traffic[direction].bytes += bytes.length;
    this.traffic[direction].messages++;
  }

  #oneWay(): (deliver: () => void) => void {
    let lastArrival = 0;
    return (deliver) => {
      const resendMs = this.random.next() < this.loss ? 200 + this.roundTripMs : 0;
      const delay = this.roundTripMs / 2 + this.random.next() * this.jitterMs + resendMs;
      lastArrival = Math.max(lastArrival, this.time.now + delay, this.downUntil);
      this.time.at(lastArrival, deliver);
    };
  }
}
