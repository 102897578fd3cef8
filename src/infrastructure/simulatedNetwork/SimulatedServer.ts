import type { RoomGateway, ServerSocket } from '../netcode/server/RoomGateway.ts';
import type { SimulatedTime } from './SimulatedTime.ts';

/** The process that a room runs in. It can be stalled, and it closes the room when that is finished. */
export class SimulatedServer {
  /** Until then no code runs, and whatever arrives waits in its socket. */
  stalledUntil = 0;

  #isRoomClosed = false;
  readonly #sockets = new Set<ServerSocket>();
  readonly #queue: (() => void)[] = [];

  constructor(
    private readonly gateway: RoomGateway,
    private readonly time: SimulatedTime,
  ) {
    time.timers().every(100, () => this.#update());
  }

  /** Why a new connection would fail now, if it would. */
  get refusal(): 'unreachable' | 'gone' | undefined {
    if (this.#isStalled) return 'unreachable';
    return this.#isRoomClosed ? 'gone' : undefined;
  }

  open(socket: ServerSocket): void {
    this.#run(() => {
      if (this.#isRoomClosed) return socket.close('gone');
      this.#sockets.add(socket);
      this.gateway.open(socket);
    });
  }

  receive(socket: ServerSocket, bytes: Uint8Array): void {
    this.#run(() => this.gateway.receive(socket, bytes));
  }

  closed(socket: ServerSocket): void {
    this.#run(() => this.#sockets.delete(socket) && this.gateway.closed(socket));
  }

  get #isStalled(): boolean {
    return this.time.now < this.stalledUntil;
  }

  #run(task: () => unknown): void {
    if (this.#isStalled || this.#queue.length > 0) this.#queue.push(task);
    else task();
  }

  /** As in Node, a timer that is overdue runs before the sockets are read. */
  #update(): void {
    if (this.#isStalled || this.#isRoomClosed) return;
    this.gateway.update();
    for (const task of this.#queue.splice(0)) task();
    this.#isRoomClosed = this.gateway.isFinished;
    if (this.#isRoomClosed) for (const socket of this.#sockets) socket.close('closed');
  }
}
