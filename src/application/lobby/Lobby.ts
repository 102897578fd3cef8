import { batch, computed, effect, signal } from '@preact/signals-core';
import { isSeekingRival } from '../../domain/lobby/index.ts';
import type { Recording } from '../../domain/replay/index.ts';
import { Signal, type Disconnect } from '../../domain/shared/index.ts';
import type { Router } from '../navigation/Router.ts';
import type { StoredValue } from '../storage/StoredValue.ts';
import { RoomClient, type RoomClientPorts, type SeatClaim } from './RoomClient.ts';

const RECLAIM_INTERVAL_MS = 2000;

/** Application service in the browser: takes the player into a room, and out of it when its screen closes. */
export class Lobby {
  /** Emitted when a match that the player played in has ended. */
  readonly recorded = new Signal<[recording: Recording]>();

  readonly #client = signal<RoomClient | undefined>(undefined);
  readonly #isAvailable = signal<boolean | undefined>(undefined);

  constructor(
    readonly ports: RoomClientPorts,
    /** The name that others in a room see. It may be empty. */
    readonly nickname: StoredValue<string>,
    private readonly router: Router,
  ) {
    router.onShow('online', async () => (this.#isAvailable.value = await ports.transport.isAvailable()));
    router.onClose(['room'], () => this.#switchTo(undefined));
    router.onShow('room', () => {
      const linked = router.find('room')?.room;
      if (linked && !this.client) this.enter(linked);
    });
    computed(() => this.#linkedRoom).subscribe((room) => room && router.update({ screen: 'room', room }));
    computed(() => this.#needsNewQuickRoom).subscribe((isNeeded) => isNeeded && this.enter('quick'));

    // A seat that moved to another tab comes back when this tab is shown again, when that tab takes the other seat,
    // and when that tab is closed or hidden.
    computed(() => ports.visibility.isHidden).subscribe((isHidden) => {
      this.client?.ping();
      if (!isHidden && this.#replacedClient) this.rejoin('take');
    });
    ports.seatTokens.savedByOtherTab.connect((code, token) => {
      const client = this.#replacedClient;
      if (code === client?.connection.code.value && token !== client.room?.token) this.rejoin('take');
    });
    effect(() => this.#replacedClient && this.#pollForSeat(this.#replacedClient.connection.code.value!));
  }

  get client(): RoomClient | undefined {
    return this.#client.value;
  }

  /** Whether the site has a server. Undefined until that is known. */
  get isAvailable(): boolean | undefined {
    return this.#isAvailable.value;
  }

  /** `room` is "new", "quick" or a room's code. */
  enter(room: string, claim?: SeatClaim): void {
    batch(() => {
      this.#switchTo(this.#connect(room, claim));
      this.router.goTo('room');
    });
  }

  /** Enters the same room again, without giving up the seat. */
  rejoin(claim?: SeatClaim): void {
    const { client } = this;
    if (!client) return;
    batch(() => {
      client.disconnect();
      this.enter(client.connection.code.value ?? client.requestedRoom, claim);
    });
  }

  rename(name: string): void {
    void this.nickname.change(() => name);
    this.client?.rename(name);
  }

  /** Until a stranger comes, a quick match has no room to return to. */
  get #linkedRoom(): string | undefined {
    const { client } = this;
    return client?.room && (isSeekingRival(client.room) ? 'quick' : client.connection.code.value);
  }

  /** The server merges the rooms of lone strangers, and closes one whose stranger was cut off. */
  get #needsNewQuickRoom(): boolean {
    const reason = this.client?.disconnectReason;
    // A hidden tab waits, so that nobody is paired with a player who is away.
    return (
      !this.ports.visibility.isHidden && (reason === 'moved' || (reason === 'gone' && this.#linkedRoom === 'quick'))
    );
  }

  get #replacedClient(): RoomClient | undefined {
    return this.client?.disconnectReason === 'replaced' ? this.client : undefined;
  }

  /** Only the room knows when the other tab has gone, because a tab that crashes tells no other tab. */
  #pollForSeat(code: string): Disconnect {
    let attempt: RoomClient | undefined;
    const stop = this.ports.timers.every(RECLAIM_INTERVAL_MS, () => {
      if (this.ports.visibility.isHidden || (attempt && !attempt.disconnectReason)) return;
      const client = (attempt = this.#connect(code, 'takeIfUnused'));
      computed(() => client.room ?? client.disconnectReason).subscribe((answer) => {
        if (client !== attempt || !answer || answer === 'replaced') return;
        attempt = undefined;
        this.#switchTo(client);
      });
    });
    return () => {
      const unanswered = attempt;
      attempt = undefined;
      stop();
      unanswered?.disconnect();
    };
  }

  #connect(room: string, claim?: SeatClaim): RoomClient {
    const client = new RoomClient(this.ports, room, this.nickname.value, claim);
    client.recorded.connect((recording) => this.recorded.emit(recording));
    return client;
  }

  #switchTo(client: RoomClient | undefined): void {
    const previous = this.client;
    this.#client.value = client;
    previous?.leave();
  }
}
