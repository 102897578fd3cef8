import type { PlayerIntents, SyncMessage } from '../../../application/lobby/messages.ts';
import { checksumOf, Status, ticksIn, type Game } from '../../../domain/game/index.ts';
import type { Terms } from '../../../domain/lobby/index.ts';
import { perSide, SIDES, type Side } from '../../../domain/shared/index.ts';
import { MS_PER_TICK } from '../tickLength.ts';
import { IntentStream } from './IntentStream.ts';

/** An intent that is later than this is ignored, because the server has played that tick without it. */
const MAX_LATE_TICKS = ticksIn(0.5);

/** A client's clock may be this far ahead of the server's. Intents for later ticks are ignored. */
const MAX_EARLY_TICKS = ticksIn(0.25);

export const COUNTDOWN_MS = 1500;

/** The server's Game and its clock. It decides which of the players' intents are confirmed, and plays only those. */
export class AuthoritativeGame {
  readonly streams = perSide(() => new IntentStream());
  #epoch = 0;
  /** The time of tick 0, as if there had been no pauses. Undefined during a pause. */
  #origin: number | undefined;

  constructor(
    readonly terms: Terms,
    readonly seed: number,
    readonly game: Game,
  ) {
    game.start();
  }

  get isPaused(): boolean {
    return this.#origin === undefined;
  }

  get checksum(): number {
    return checksumOf(this.game.snapshot());
  }

  /** In ticks. Undefined during a pause. */
  clockAt(now: number): number | undefined {
    return this.#origin === undefined ? undefined : (now - this.#origin) / MS_PER_TICK;
  }

  /** Play goes on after a countdown. */
  resume(now: number): void {
    this.#origin = now + COUNTDOWN_MS - this.game.tick * MS_PER_TICK;
  }

  /** Stops at the last tick that both sides have played, and discards any later intents. */
  pause(): void {
    this.#origin = undefined;
    this.#epoch = (this.#epoch + 1) % 256;
    for (const side of SIDES) this.streams[side].truncateTo(this.game.tick);
  }

  /** Only adds to a stream, so a client cannot change an intent that is already confirmed. */
  receive(side: Side, { epoch, from, intents }: PlayerIntents, now: number): void {
    const clock = this.clockAt(now);
    if (clock === undefined || epoch !== this.#epoch) return;
    const stream = this.streams[side];
    const end = Math.min(from + intents.length, Math.floor(clock) + MAX_EARLY_TICKS);
    stream.padTo(Math.min(from, end));
    while (stream.length < end) stream.push(intents[stream.length - from]!);
    this.#playConfirmedTicks();
  }

  /** Fills in the intents of a side that is late, but never for a tick that neither side has played. */
  fillLateIntents(now: number): void {
    const { left, right } = this.streams;
    const deadline = Math.min(Math.floor(this.clockAt(now) ?? 0) - MAX_LATE_TICKS, Math.max(left.length, right.length));
    for (const side of SIDES) this.streams[side].padTo(deadline);
    this.#playConfirmedTicks();
  }

  syncMessage(now: number): SyncMessage {
    const { terms, seed } = this;
    const snapshot = this.game.snapshot();
    const lastIntents = perSide((side) => this.streams[side].at(snapshot.tick - 1));
    return { type: 'sync', terms, seed, epoch: this.#epoch, snapshot, lastIntents, clock: this.clockAt(now) };
  }

  #playConfirmedTicks(): void {
    const { game } = this;
    const { left, right } = this.streams;
    while (game.status === Status.Playing && game.tick < Math.min(left.length, right.length)) {
      game.advance(left.at(game.tick), right.at(game.tick));
    }
  }
}
