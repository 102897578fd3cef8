import { signal } from '@preact/signals-core';
import { Status, type GameEvent, type ReadonlyGame } from '../../domain/game/index.ts';
import { perSide, SIDES, Signal, type PerSide } from '../../domain/shared/index.ts';
import type { MatchSetup } from '../setup/MatchSetup.ts';
import { renderFrameOf, type RenderFrame } from './RenderFrame.ts';

/** Read model: a match as the court and the screens show it. A session's runner keeps it up to date. */
export class Match {
  readonly ticked = new Signal<[events: readonly GameEvent[]]>();
  frame: RenderFrame;
  /** Play has stopped to wait for a player on another device. */
  isWaiting = false;

  readonly #status = signal<Status>(Status.Start);
  readonly #score = perSide(() => signal(0));
  readonly #tick = signal(0);
  readonly #rally = signal(0);
  readonly #countdown = signal(0);
  readonly #pace = signal(1);

  constructor(
    readonly setup: MatchSetup,
    readonly game: ReadonlyGame,
  ) {
    this.frame = renderFrameOf(game);
    this.refresh();
  }

  get status(): Status {
    return this.#status.value;
  }

  get score(): PerSide<number> {
    return perSide((side) => this.#score[side].value);
  }

  get tick(): number {
    return this.#tick.value;
  }

  get rally(): number {
    return this.#rally.value;
  }

  /** The number that the countdown shows, or 0. */
  get countdown(): number {
    return this.#countdown.value;
  }

  set countdown(number: number) {
    this.#countdown.value = number;
  }

  /** Game seconds to a real second, on top of the player's own setting. At 0 the match stands still. */
  get pace(): number {
    return this.#pace.value;
  }

  set pace(pace: number) {
    this.#pace.value = pace;
  }

  /** While the match runs, this changes only once in that many ticks, so that a screen need not render each frame. */
  sampledTick(interval: number): number {
    return this.pace > 0 && this.status === Status.Playing ? this.tick - (this.tick % interval) : this.tick;
  }

  /** The Game is not reactive, so what screens show of it is copied into signals. */
  refresh(): void {
    const { status, tick, scoreBoard, ball } = this.game;
    for (const side of SIDES) this.#score[side].value = scoreBoard.scoreOf(side);
    this.#tick.value = tick;
    this.#rally.value = ball.rally;
    this.#status.value = status;
  }

  publishTick(events: readonly GameEvent[]): void {
    this.refresh();
    this.ticked.emit(events);
  }
}
