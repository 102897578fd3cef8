import type { PackedMatch, PlayerIntents, PongMessage } from '../../../application/lobby/messages.ts';
import type { ClientConnection, ServerNetcode } from '../../../application/lobby/ServerNetcode.ts';
import type { MatchProgress, ParticipantId } from '../../../domain/lobby/index.ts';
import { opposite, perSide, SIDES, type Side } from '../../../domain/shared/index.ts';
import { packIntents } from '../../codecs/wireMessages.ts';
import { COUNTDOWN_MS, type AuthoritativeGame } from './AuthoritativeGame.ts';

/** A player who sends no intents for this long has stopped playing. */
const MAX_SILENCE_MS = 750;

/** During a pause there are no intents, and a player who is present sends `back` twice a second. */
const MAX_PAUSED_SILENCE_MS = 2000;

/** Longer than any gap between the intents of a player who is present. */
const MAX_INTENT_GAP_MS = 200;

interface Subscriber {
  readonly client: ClientConnection;
  readonly side: Side | undefined;
  /** How many of each side's intents it has been sent. */
  readonly sent: Record<Side, number>;
}

/** Sends an AuthoritativeGame's confirmed intents to its players and spectators. */
export class MatchBroadcaster implements ServerNetcode {
  readonly #subscribers = new Map<ParticipantId, Subscriber>();
  readonly #players: Partial<Record<Side, Subscriber>> = {};
  /** When each player last sent something, or when the countdown ends if that is later. */
  readonly #activeAt = { left: 0, right: 0 };

  constructor(
    private readonly authority: AuthoritativeGame,
    now: number,
  ) {
    this.resume(now);
  }

  get progress(): MatchProgress {
    const { tick, scoreBoard, winner } = this.authority.game;
    return { ticks: tick, score: perSide((side) => scoreBoard.scoreOf(side)), winner };
  }

  subscribe(client: ClientConnection, side: Side | undefined, now: number): void {
    const subscriber = { client, side, sent: { left: 0, right: 0 } };
    this.#subscribers.set(client.id, subscriber);
    if (side) this.#players[side] = subscriber;
    this.#sync(subscriber, now);
  }

  unsubscribe(id: ParticipantId): void {
    const side = this.#subscribers.get(id)?.side;
    if (side) delete this.#players[side];
    this.#subscribers.delete(id);
  }

  resync(id: ParticipantId, now: number): void {
    const subscriber = this.#subscribers.get(id);
    if (subscriber) this.#sync(subscriber, now);
  }

  statusFor(id: ParticipantId, now: number): Pick<PongMessage, 'clock' | 'checksum'> {
    const subscriber = this.#subscribers.get(id);
    if (!subscriber) return {};
    // The client must first have exactly the ticks that the checksum covers.
    this.#sendNewIntents(subscriber);
    return { clock: this.authority.clockAt(now), checksum: this.authority.checksum };
  }

  /** The rival gets them at once. Spectators get them at the next update. */
  receiveIntents(side: Side, intents: PlayerIntents, now: number): void {
    if (this.authority.isPaused) return;
    this.authority.receive(side, intents, now);
    this.markActive(side, now);
    const rival = this.#players[opposite(side)];
    if (rival) this.#sendNewIntents(rival);
  }

  markActive(side: Side, now: number): void {
    this.#activeAt[side] = Math.max(this.#activeAt[side], now);
  }

  update(now: number): Side[] {
    this.authority.fillLateIntents(now);
    // A player's own intents are confirmed together with the rival's, unless those have stopped coming.
    const hasGap = SIDES.some((side) => now - this.#activeAt[side] > MAX_INTENT_GAP_MS);
    for (const subscriber of this.#subscribers.values())
      if (hasGap || !subscriber.side) this.#sendNewIntents(subscriber);
    const maxSilenceMs = this.authority.isPaused ? MAX_PAUSED_SILENCE_MS : MAX_SILENCE_MS;
    return SIDES.filter((side) => now - this.#activeAt[side] >= maxSilenceMs);
  }

  pause(now: number): void {
    if (this.authority.isPaused) return;
    for (const subscriber of this.#subscribers.values()) this.#sendNewIntents(subscriber);
    this.authority.pause();
    for (const subscriber of this.#subscribers.values()) this.#sync(subscriber, now);
  }

  resume(now: number): void {
    this.authority.resume(now);
    for (const side of SIDES) this.#activeAt[side] = now + COUNTDOWN_MS;
    for (const subscriber of this.#subscribers.values()) this.#sync(subscriber, now);
  }

  finish(): PackedMatch {
    const { game, streams, terms, seed } = this.authority;
    for (const subscriber of this.#subscribers.values()) this.#sendNewIntents(subscriber);
    return { terms, seed, packedIntents: packIntents(perSide((side) => streams[side].from(0).slice(0, game.tick))) };
  }

  #sync(subscriber: Subscriber, now: number): void {
    subscriber.client.send(this.authority.syncMessage(now));
    subscriber.sent.left = subscriber.sent.right = this.authority.game.tick;
    this.#sendNewIntents(subscriber);
  }

  #sendNewIntents({ client, sent }: Subscriber): void {
    const { left, right } = this.authority.streams;
    if (left.length === sent.left && right.length === sent.right) return;
    client.send({ type: 'intents', left: left.from(sent.left), right: right.from(sent.right) });
    sent.left = left.length;
    sent.right = right.length;
  }
}
