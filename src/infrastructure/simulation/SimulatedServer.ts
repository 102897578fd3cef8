import type { Connection } from '../../application/lobby/server/Member.ts';
import type { Room } from '../../application/lobby/server/Room.ts';
import type { SimulatedTime } from './SimulatedTime.ts';

/** The process that a room runs in. It can be stalled, and it closes the room when that is finished. */
export class SimulatedServer {
  /** Until then no code runs, and whatever arrives waits in its socket. */
  stalledUntil = 0;
  #isRoomClosed = false;
  readonly #connections = new Set<Connection>();
  readonly #waiting: (() => void)[] = [];

  constructor(
    private readonly room: Room,
    private readonly time: SimulatedTime,
  ) {
    time.timers().every(100, () => this.#update());
  }

  /** Why a new connection cannot be made, if it cannot. */
  get refusal(): 'unreachable' | 'gone' | undefined {
    if (this.#isStalled) return 'unreachable';
    return this.#isRoomClosed ? 'gone' : undefined;
  }

  arrive(connection: Connection): void {
    this.#run(() => {
      if (this.#isRoomClosed) return connection.close('gone');
      this.#connections.add(connection);
      this.room.arrive(connection);
    });
  }

  hear(connection: Connection, bytes: Uint8Array): void {
    this.#run(() => this.room.hear(connection, bytes));
  }

  depart(connection: Connection): void {
    this.#run(() => this.#connections.delete(connection) && this.room.depart(connection));
  }

  get #isStalled(): boolean {
    return this.time.now < this.stalledUntil;
  }

  #run(work: () => unknown): void {
    if (this.#isStalled || this.#waiting.length > 0) this.#waiting.push(work);
    else work();
  }

  /** As in Node, a timer that is overdue runs before the sockets are read. */
  #update(): void {
    if (this.#isStalled || this.#isRoomClosed) return;
    this.room.update();
    for (const work of this.#waiting.splice(0)) work();
    this.#isRoomClosed = this.room.isFinished;
    if (this.#isRoomClosed) for (const connection of this.#connections) connection.close('closed');
  }
}
