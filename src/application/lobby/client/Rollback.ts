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

/** Past this much guessing the game waits, since whatever it showed would be wrong. */
export const MAX_PREDICTION = ticksIn(1);

/** How many ticks are remembered, predicted ones included. */
const MEMORY = 256;

/** The game after a tick, and what happened in it. */
export interface Moment {
  readonly snapshot: Snapshot;
  readonly events: readonly GameEvent[];
}

/** Two Games: one that has played only final intents, and one that runs ahead of it on guesses. */
export class Rollback {
  readonly #confirmed: Game;
  readonly #predicted: Game;
  readonly #moments: Moment[] = [];
  readonly #own: Intent[] = [];
  /** Final intents that are waiting for the other side's. */
  #unplayed: PerSide<Intent[]> = { left: [], right: [] };
  #lastFinal: Record<Side, Intent> = { left: 0, right: 0 };
  #earliest = 0;
  #confirmedTick = 0;
  #present = 0;

  /** A spectator has no side, and guesses at both. */
  constructor(
    newGame: () => Game,
    readonly side: Side | undefined,
  ) {
    this.#confirmed = newGame();
    this.#predicted = newGame();
  }

  /** The earliest tick that is remembered. */
  get earliest(): number {
    return Math.max(this.#earliest, this.#present - MEMORY + 1);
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

  at(tick: number): Moment {
    return this.#moments[tick % MEMORY]!;
  }

  /** The tick up to which a side's intents are final. */
  knownOf(side: Side): number {
    return this.#confirmedTick + this.#unplayed[side].length;
  }

  /** Takes the referee's word for how things stand. What this player did since is kept, unless it was paused away. */
  restart(snapshot: Snapshot, lastIntents: PerSide<Intent>, keepsOwn: boolean): void {
    const { tick } = snapshot;
    const events = tick === this.#confirmedTick ? (this.at(tick)?.events ?? []) : [];
    if (tick !== this.#confirmedTick || !this.at(tick)) this.#earliest = tick;
    this.#confirmed.restore(snapshot);
    this.#moments[tick % MEMORY] = { snapshot, events };
    this.#unplayed = { left: [], right: [] };
    this.#lastFinal = { ...lastIntents };
    this.#present = keepsOwn && tick >= this.#confirmedTick ? Math.max(tick, this.#present) : tick;
    this.#confirmedTick = tick;
    this.#predictAgain();
  }

  confirm(intents: PerSide<readonly Intent[]>): void {
    for (const side of SIDES) {
      for (const intent of intents[side]) this.#unplayed[side].push(intent);
      this.#lastFinal[side] = intents[side].at(-1) ?? this.#lastFinal[side];
    }
    const { left, right } = this.#unplayed;
    let ticks = 0;
    for (; ticks < Math.min(left.length, right.length) && !this.#confirmed.winner; ticks++) {
      this.#play(this.#confirmed, this.#confirmedTick++, left[ticks]!, right[ticks]!);
    }

    this.#unplayed = { left: left.slice(ticks), right: right.slice(ticks) };
    this.#present = Math.max(this.#present, this.#confirmedTick);
    this.#predictAgain();
  }

  get canAdvance(): boolean {
    return this.#present - this.#confirmedTick < MAX_PREDICTION;
  }

  /** Plays one more tick at once, without waiting to hear from anyone. */
  advance(own: Intent): void {
    this.#own[this.#present % MEMORY] = own;
    this.#predict(this.#present++);
  }

  /** The rollback itself: back to the last sure tick, and forward again with what is now known. */
  #predictAgain(): void {
    this.#predicted.restore(this.at(this.#confirmedTick).snapshot);
    for (let tick = this.#confirmedTick; tick < this.#present; tick++) this.#predict(tick);
  }

  #predict(tick: number): void {
    this.#play(this.#predicted, tick, this.#intentOf('left', tick), this.#intentOf('right', tick));
  }

  /** The guess is that the other player is still doing what they were last known to be doing. */
  #intentOf(side: Side, tick: number): Intent {
    const final = this.#unplayed[side][tick - this.#confirmedTick];
    return final ?? (side === this.side ? this.#own[tick % MEMORY]! : this.#lastFinal[side]);
  }

  #play(game: Game, tick: number, left: Intent, right: Intent): void {
    const events = game.advance(left, right);
    this.#moments[(tick + 1) % MEMORY] = { snapshot: game.snapshot(), events };
  }
}
