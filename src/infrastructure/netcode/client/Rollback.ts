import {
  checksumOf,
  ticksIn,
  type Game,
  type GameEvent,
  type Intent,
  type ReadonlyGame,
  type Snapshot,
} from '../../../domain/game/index.ts';
import { SIDES, type PerSide, type Side } from '../../../domain/shared/index.ts';

/** Past this many predicted ticks the game waits, because the prediction would almost surely be wrong. */
export const MAX_PREDICTED_TICKS = ticksIn(1);

/** The size of the ring buffers, predicted ticks included. */
const HISTORY_TICKS = 256;

/** The game after a tick, and what happened in it. */
interface TickRecord {
  readonly snapshot: Snapshot;
  readonly events: readonly GameEvent[];
}

/** Two Games: one plays only confirmed intents, and the other runs ahead of it on predicted ones. */
export class Rollback {
  readonly #confirmed: Game;
  readonly #predicted: Game;
  readonly #history: TickRecord[] = [];
  readonly #ownIntents: Intent[] = [];
  /** Confirmed intents that are waiting for the other side's. */
  #unplayed: PerSide<Intent[]> = { left: [], right: [] };
  #lastConfirmed: Record<Side, Intent> = { left: 0, right: 0 };
  #earliest = 0;
  #confirmedTick = 0;
  #present = 0;

  /** A spectator has no side, and predicts both. */
  constructor(
    game: Game,
    readonly side: Side | undefined,
  ) {
    this.#confirmed = game;
    this.#predicted = game.fork();
  }

  /** The earliest tick that is still in the history. */
  get earliest(): number {
    return Math.max(this.#earliest, this.#present - HISTORY_TICKS + 1);
  }

  get confirmedTick(): number {
    return this.#confirmedTick;
  }

  get present(): number {
    return this.#present;
  }

  get game(): ReadonlyGame {
    return this.#predicted;
  }

  get checksum(): number {
    return checksumOf(this.#confirmed.snapshot());
  }

  at(tick: number): TickRecord {
    return this.#history[tick % HISTORY_TICKS]!;
  }

  /** The tick up to which a side's intents are confirmed. */
  confirmedTickOf(side: Side): number {
    return this.#confirmedTick + this.#unplayed[side].length;
  }

  /** Adopts the server's snapshot. With `keepsOwn`, this player's later intents are played again on top of it. */
  restart(snapshot: Snapshot, lastIntents: PerSide<Intent>, keepsOwn: boolean): void {
    const { tick } = snapshot;
    const events = tick === this.#confirmedTick ? (this.at(tick)?.events ?? []) : [];
    if (tick !== this.#confirmedTick || !this.at(tick)) this.#earliest = tick;
    this.#confirmed.restore(snapshot);
    this.#history[tick % HISTORY_TICKS] = { snapshot, events };
    this.#unplayed = { left: [], right: [] };
    this.#lastConfirmed = { ...lastIntents };
    this.#present = keepsOwn && tick >= this.#confirmedTick ? Math.max(tick, this.#present) : tick;
    this.#confirmedTick = tick;
    this.#rollBack();
  }

  confirm(intents: PerSide<readonly Intent[]>): void {
    for (const side of SIDES) {
      for (const intent of intents[side]) this.#unplayed[side].push(intent);
      this.#lastConfirmed[side] = intents[side].at(-1) ?? this.#lastConfirmed[side];
    }
    const { left, right } = this.#unplayed;
    let ticks = 0;
    for (; ticks < Math.min(left.length, right.length) && !this.#confirmed.winner; ticks++) {
      this.#play(this.#confirmed, this.#confirmedTick++, left[ticks]!, right[ticks]!);
    }

    this.#unplayed = { left: left.slice(ticks), right: right.slice(ticks) };
    this.#present = Math.max(this.#present, this.#confirmedTick);
    this.#rollBack();
  }

  get canAdvance(): boolean {
    return this.#present - this.#confirmedTick < MAX_PREDICTED_TICKS;
  }

  /** Plays one more tick at once, without waiting for the server. */
  advance(own: Intent): void {
    this.#ownIntents[this.#present % HISTORY_TICKS] = own;
    this.#predict(this.#present++);
  }

  /** The rollback: returns to the last confirmed tick, and plays forward again with what is now known. */
  #rollBack(): void {
    this.#predicted.restore(this.at(this.#confirmedTick).snapshot);
    for (let tick = this.#confirmedTick; tick < this.#present; tick++) this.#predict(tick);
  }

  #predict(tick: number): void {
    this.#play(this.#predicted, tick, this.#intentOf('left', tick), this.#intentOf('right', tick));
  }

  /** The prediction is that the other player keeps their last confirmed intent. */
  #intentOf(side: Side, tick: number): Intent {
    const confirmed = this.#unplayed[side][tick - this.#confirmedTick];
    return confirmed ?? (side === this.side ? this.#ownIntents[tick % HISTORY_TICKS]! : this.#lastConfirmed[side]);
  }

  #play(game: Game, tick: number, left: Intent, right: Intent): void {
    const events = game.advance(left, right);
    this.#history[(tick + 1) % HISTORY_TICKS] = { snapshot: game.snapshot(), events };
  }
}
