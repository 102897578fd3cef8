import { checksumOf, Status, ticksIn, type Game, type ReadonlyGame } from '../../../domain/game/index.ts';
import { perSide, SIDES, type Side } from '../../../domain/shared/index.ts';
import { MS_PER_TICK } from '../protocol/gameFor.ts';
import type { OwnIntents, Sync, Terms } from '../protocol/messages.ts';
import { IntentStream } from './IntentStream.ts';

/** An intent that is later than this is too late: the referee has decided that tick without it. */
const WINDOW = ticksIn(0.5);

/** A clock may run a little ahead of the referee's, but nobody plays in the future. */
const MAX_LEAD = ticksIn(0.25);

export const COUNT_IN_MS = 1500;

/** Owns the timeline. It turns what the clients ask for into intents that are final, and plays those. */
export class Referee {
  readonly streams = perSide(() => new IntentStream());
  readonly #game: Game;
  #epoch = 0;
  /** The time at which it was, or would have been, tick 0. Undefined during a pause. */
  #origin: number | undefined;

  constructor(
    readonly terms: Terms,
    readonly seed: number,
    game: Game,
  ) {
    this.#game = game;
    game.start();
  }

  get game(): ReadonlyGame {
    return this.#game;
  }

  get isPaused(): boolean {
    return this.#origin === undefined;
  }

  get checksum(): number {
    return checksumOf(this.#game.snapshot());
  }

  clockAt(now: number): number | undefined {
    return this.#origin === undefined ? undefined : (now - this.#origin) / MS_PER_TICK;
  }

  /** After a countdown. */
  resume(now: number): void {
    this.#origin = now + COUNT_IN_MS - this.#game.tick * MS_PER_TICK;
  }

  /** At the last tick that both sides have played. Whatever either did after that is forgotten. */
  pause(): void {
    this.#origin = undefined;
    this.#epoch = (this.#epoch + 1) % 256;
    for (const side of SIDES) this.streams[side].cutTo(this.#game.tick);
  }

  /** A stream only ever grows, so what has been said, or decided, cannot be unsaid. */
  hear(side: Side, { epoch, from, intents }: OwnIntents, now: number): void {
    const clock = this.clockAt(now);
    if (clock === undefined || epoch !== this.#epoch) return;

    const stream = this.streams[side];
    const end = Math.min(from + intents.length, Math.floor(clock) + MAX_LEAD);
    stream.holdUntil(Math.min(from, end));
    while (stream.length < end) stream.push(intents[stream.length - from]!);
    this.#playOn();
  }

  /** Nobody is waited for past the window, but a tick that neither side has played is never played for them. */
  keepTime(now: number): void {
    const { left, right } = this.streams;
    const deadline = Math.min(Math.floor(this.clockAt(now) ?? 0) - WINDOW, Math.max(left.length, right.length));
    for (const side of SIDES) this.streams[side].holdUntil(deadline);
    this.#playOn();
  }

  sync(now: number): Sync {
    const { terms, seed } = this;
    const snapshot = this.#game.snapshot();
    const lastIntents = perSide((side) => this.streams[side].at(snapshot.tick - 1));
    return { type: 'sync', terms, seed, epoch: this.#epoch, snapshot, lastIntents, clock: this.clockAt(now) };
  }

  #playOn(): void {
    const game = this.#game;
    const { left, right } = this.streams;
    while (game.status === Status.Playing && game.tick < Math.min(left.length, right.length)) {
      game.advance(left.at(game.tick), right.at(game.tick));
    }
  }
}
