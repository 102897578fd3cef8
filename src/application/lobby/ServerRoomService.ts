import {
  RoomClock,
  type FinishedMatch,
  type Room,
  type RoomEvent,
  type Terms,
  type ParticipantId,
} from '../../domain/lobby/index.ts';
import { Signal } from '../../domain/shared/index.ts';
import type { PackedMatch, ToServer } from './messages.ts';
import type { ClientConnection, ServerNetcode } from './ServerNetcode.ts';

/** Application service on the server: turns messages into commands for one Room, and its events into messages. */
export class ServerRoomService {
  readonly happened = new Signal<[event: RoomEvent]>();

  readonly #clock: RoomClock;
  readonly #clients = new Map<ParticipantId, ClientConnection>();
  readonly #replays = new WeakMap<FinishedMatch, PackedMatch>();
  #netcode: ServerNetcode | undefined;
  #areViewsStale = false;

  constructor(
    readonly room: Room,
    private readonly realTime: () => number,
    private readonly startNetcode: (terms: Terms, now: number) => ServerNetcode,
  ) {
    this.#clock = new RoomClock(realTime());
  }

  /** The room's time, as it was last read. */
  get now(): number {
    return this.#clock.now;
  }

  readClock(): number {
    if (this.#clock.advanceTo(this.realTime()) === 'stalled') this.#publish(this.room.markStalled(this.now));
    return this.now;
  }

  receive(client: ClientConnection, message: ToServer): void {
    const [room, id, now] = [this.room, client.id, this.readClock()];
    if (message.type !== 'hello') room.markSeen(id, now);
    const side = room.sideOf(id);

    switch (message.type) {
      case 'hello':
        this.#clients.set(id, client);
        this.#publish(room.join(id, message, now));
        return this.#sendViews();
      case 'name':
        return room.rename(id, message.name);
      case 'terms':
        return this.#publish(room.proposeTerms(id, message.terms));
      case 'ready':
      case 'unready':
        return room.setReady(id, message.type === 'ready');
      case 'intents':
        if (side) this.#netcode?.receiveIntents(side, message, now);
        return side && room.markPlayed(side, now);
      case 'back':
        if (side) this.#netcode?.markActive(side, now);
        return side && room.markBack(side, now);
      case 'ping':
        room.setHidden(id, message.isHidden ?? false);
        return client.send({ type: 'pong', sentAt: message.sentAt, ...this.#netcode?.statusFor(id, now) });
      case 'resync':
        return this.#netcode?.resync(id, now);
      case 'resultSeen':
        return room.markResultSeen(id);
      case 'watch':
        return this.#publish(room.watch(id, now));
      case 'leave':
        if (this.#netcode) room.recordProgress(this.#netcode.progress);
        return this.#publish(room.leave(id, now));
    }
  }

  disconnect({ id }: ClientConnection): void {
    if (!this.#clients.has(id)) return;
    const wasSeated = this.room.sideOf(id) !== undefined;
    this.#publish(this.room.disconnect(id, this.readClock()));
    if (wasSeated) this.update();
  }

  close(): void {
    this.#publish(this.room.close());
  }

  /** To be called about ten times a second. */
  update(): void {
    const [now, netcode] = [this.readClock(), this.#netcode];
    if (netcode) {
      for (const side of netcode.update(now)) this.room.markAway(side, now);
      this.room.recordProgress(netcode.progress);
    }
    this.#publish(this.room.update(now));
    this.#sendViews();
  }

  #publish(events: readonly RoomEvent[]): void {
    for (const event of events) {
      this.#handle(event, this.now);
      this.happened.emit(event);
    }
  }

  #handle(event: RoomEvent, now: number): void {
    const client = 'id' in event ? this.#clients.get(event.id) : undefined;
    if (event.type !== 'matchShown') this.#areViewsStale = true;

    switch (event.type) {
      case 'participantDisconnected':
      case 'participantRemoved':
        this.#clients.delete(event.id);
        this.#netcode?.unsubscribe(event.id);
        return 'reason' in event ? client!.close(event.reason) : undefined;
      case 'matchStarted':
        this.#netcode = this.startNetcode(event.terms, now);
        return;
      case 'matchPaused':
        return this.#netcode!.pause(now);
      case 'matchResumed':
        return this.#netcode!.resume(now);
      case 'matchEnded':
        this.#replays.set(event.match, this.#netcode!.finish());
        this.#netcode = undefined;
        return;
      case 'matchShown':
        // A client must know its side before it gets the match.
        this.#sendViews();
        return this.#netcode!.subscribe(client!, event.side, now);
      case 'resultShown': {
        const { match, isOwn } = event;
        return client!.send({ type: 'replay', ...this.#replays.get(match)!, result: match.result, isOwn });
      }
      case 'participantJoined':
      case 'seatChanged':
      case 'termsChanged':
      case 'roomClosing':
      // These change only the views.
    }
  }

  /** Views wait for the next update, so that a flood of commands does not become a flood of views. */
  #sendViews(): void {
    if (!this.#areViewsStale) return;
    this.#areViewsStale = false;
    for (const [id, client] of this.#clients) client.send({ type: 'room', ...this.room.viewFor(id, this.now) });
  }
}
