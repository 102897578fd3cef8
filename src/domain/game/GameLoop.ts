import { Signal, type PerSide } from '../shared/index.ts';
import type { Game } from './Game.ts';
import type { GameEvent } from './GameEvent.ts';
import type { Intent } from './Intent.ts';
import type { Player } from './Player.ts';
import { Status } from './Status.ts';
import { TICKS_PER_SECOND } from './time.ts';

/** A longer frame slows the game down. Catching up would play a point that nobody saw. */
const MAX_FRAME_MS = 100;

/** Turns frames of any length into ticks of one length, so that the frame rate never changes a match. */
export class GameLoop {
  readonly ticked = new Signal<[events: readonly GameEvent[], intents: PerSide<Intent>]>();
  #pendingTicks = 0;

  constructor(
    private readonly game: Game,
    private readonly players: PerSide<Player>,
  ) {}

  getStatus(): Status {
    return this.game.status;
  }

  /** The share of the next tick that has passed in real time, from 0 to 1. */
  get progress(): number {
    return this.#pendingTicks;
  }

  runFrame(deltaMs: number): void {
    if (this.getStatus() !== Status.Playing || !(deltaMs > 0)) return;

    this.#pendingTicks += (Math.min(deltaMs, MAX_FRAME_MS) * TICKS_PER_SECOND) / 1000;
    for (; this.#pendingTicks >= 1; this.#pendingTicks--) {
      if (this.getStatus() === Status.Playing) this.runTick();
    }
  }

  runTick(): void {
    const { game, players } = this;
    const intents = { left: players.left.intent(game), right: players.right.intent(game) };
    this.ticked.emit(game.advance(intents.left, intents.right), intents);
  }
}
