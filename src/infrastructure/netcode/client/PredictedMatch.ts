import { signal } from '@preact/signals-core';
import { predictPaddle, type RenderFrame } from '../../../application/game/RenderFrame.ts';
import type { LiveMatch } from '../../../application/lobby/ClientNetcode.ts';
import type { ConfirmedIntents, SyncMessage, ToServer } from '../../../application/lobby/messages.ts';
import {
  quantise,
  type Game,
  type GameEvent,
  type Intent,
  type Player,
  type ReadonlyGame,
} from '../../../domain/game/index.ts';
import { clamp, SIDES, Signal, type Side } from '../../../domain/shared/index.ts';
import { displayedGame } from './displayedGame.ts';
import { EventDeduplicator } from './EventDeduplicator.ts';
import { RemoteInterpolation } from './RemoteInterpolation.ts';
import { Rollback } from './Rollback.ts';
import type { SyncedClock } from './SyncedClock.ts';

/** Intents are sent in batches: a short one if the intent has changed, and a long one if it has not. */
const CHANGED_BATCH_TICKS = 4;
const UNCHANGED_BATCH_TICKS = 12;

/** After a long frame, the player's current input counts only for this many of its last ticks. */
const MAX_INPUT_TICKS = 12;

/** One match on one client. It plays and sends the player's intents, and applies what the server confirms. */
export class PredictedMatch implements LiveMatch {
  /** Emitted when a snapshot has repaired a checksum mismatch. */
  readonly resynced = new Signal();
  readonly rollback: Rollback;
  readonly interpolation: RemoteInterpolation;
  readonly game: ReadonlyGame;

  readonly #drawn: Game;
  readonly #announced: Game;
  readonly #deduplicator: EventDeduplicator;
  readonly #isPaused = signal(true);
  readonly #isStarved = signal(false);
  #epoch: number | undefined;
  #startTick = 0;
  /** The server's time in ticks, at the last frame. Undefined during a pause. */
  #time: number | undefined;
  #isResyncing = false;
  #intent: Intent = 0;
  #lastSent: Intent = 0;
  #batch: { from: number; intents: Intent[] } = { from: 0, intents: [] };

  constructor(
    readonly seed: number,
    game: Game,
    side: Side | undefined,
    private readonly clock: SyncedClock,
    private readonly send: (message: ToServer) => void,
    maxDelayTicks?: number,
  ) {
    this.rollback = new Rollback(game, side);
    this.interpolation = new RemoteInterpolation(this.rollback, maxDelayTicks);
    [this.#drawn, this.#announced] = [game.fork(), game.fork()];
    this.game = displayedGame(this.#drawn, this.rollback.game, this.#announced);
    this.#deduplicator = new EventDeduplicator(this.rollback);
  }

  get tick(): number {
    return this.rollback.present;
  }

  get isPaused(): boolean {
    return this.#isPaused.value;
  }

  get isStarved(): boolean {
    return this.#isStarved.value;
  }

  get countdownTicks(): number {
    return Math.max(0, this.#startTick - (this.#time ?? Infinity));
  }

  /** How far real time has got toward the next tick, from 0 to 1. */
  get progress(): number {
    return clamp((this.#time ?? 0) - this.tick, 0, 1);
  }

  receiveSync({ snapshot, lastIntents, epoch, clock }: SyncMessage, now: number): void {
    const isUninterrupted = epoch === this.#epoch && !this.isPaused && clock !== undefined;
    this.rollback.restart(snapshot, lastIntents, isUninterrupted);
    this.#isStarved.value = !this.rollback.canAdvance;
    if (this.#isResyncing) this.resynced.emit();
    this.#isResyncing = false;
    if (isUninterrupted) return;

    this.clock.set(clock, now);
    this.#time = this.clock.read(now);
    this.#epoch = epoch;
    this.#startTick = snapshot.tick;
    this.#batch = { from: snapshot.tick, intents: [] };
    this.interpolation.moveTo(snapshot.tick);
    this.#isPaused.value = clock === undefined;
  }

  receiveIntents(intents: ConfirmedIntents): void {
    const { rollback, interpolation } = this;
    interpolation.smoothCorrection(() => rollback.confirm(intents));
    this.#isStarved.value = !rollback.canAdvance;
    const others = SIDES.filter((side) => side !== rollback.side);
    if (others.every((side) => intents[side].length === 0)) return;
    // A player gets each of the rival's batches at once. A spectator gets them ten times a second.
    const batchTicks = rollback.side ? CHANGED_BATCH_TICKS : UNCHANGED_BATCH_TICKS;
    const known = Math.min(...others.map((side) => rollback.confirmedTickOf(side)));
    interpolation.recordDelay(this.tick - known + batchTicks);
  }

  /** Asks for a snapshot if the server's checksum differs from this client's. */
  verify(checksum: number | undefined): void {
    if (checksum === undefined || checksum === this.rollback.checksum || this.#isResyncing) return;
    this.#isResyncing = true;
    this.send({ type: 'resync' });
  }

  runFrame(now: number, player: Player): GameEvent[] {
    const { rollback, interpolation } = this;
    this.#time = this.clock.read(now);
    const due = Math.floor(this.#time ?? 0);
    while (this.tick < due && rollback.canAdvance) {
      if (rollback.side)
        this.#queueIntent(due - this.tick <= MAX_INPUT_TICKS ? player.intent(rollback.game) : this.#intent);
      rollback.advance(this.#intent);
    }
    this.#isStarved.value = !rollback.canAdvance;
    this.#sendBatchIfFull();
    interpolation.moveTo(this.tick - 1 + this.progress);
    return this.#deduplicator.newEventsUpTo(this.isPaused ? this.tick : Math.ceil(interpolation.ballTick));
  }

  render(player: Player): RenderFrame {
    const { rollback, interpolation } = this;
    const { side, game, earliest } = rollback;
    this.#drawn.restore(rollback.at(Math.ceil(interpolation.ballTick)).snapshot);
    this.#announced.restore(rollback.at(Math.max(this.#deduplicator.settledTick, earliest)).snapshot);

    const { ball, paddles } = interpolation.frame;
    return { ball, paddles: side ? { ...paddles, [side]: predictPaddle(game, side, player, this.progress) } : paddles };
  }

  #queueIntent(intent: Intent): void {
    const { from, intents } = this.#batch;
    // The server may have played some ticks without this client.
    if (from + intents.length !== this.tick) this.#batch = { from: this.tick, intents: [] };
    this.#intent = quantise(intent);
    this.#batch.intents.push(this.#intent);
  }

  #sendBatchIfFull(): void {
    const { from, intents } = this.#batch;
    const hasChanged = intents.some((intent) => intent !== this.#lastSent);
    if (intents.length < (hasChanged ? CHANGED_BATCH_TICKS : UNCHANGED_BATCH_TICKS)) return;
    this.send({ type: 'intents', epoch: this.#epoch!, from, intents });
    this.#lastSent = intents.at(-1)!;
    this.#batch = { from: from + intents.length, intents: [] };
  }
}
