import { checksumOf, ticksIn, type Game, type Player } from '../game/index.ts';
import { perSide, type PerSide, type Side } from '../shared/index.ts';
import type { Recording } from './Recording.ts';

/** A copy of the game is kept this often, so seeking plays at most this many ticks. */
export const KEYFRAME_TICKS = ticksIn(30);

export interface ReplayPoint {
  readonly scorer: Side;
  readonly rally: number;
  readonly servedAt: number;
  readonly scoredAt: number;
}

/** A recording that has been played through once, to list its points and to allow seeking. */
export class Replay {
  readonly ticks: number;
  readonly score: PerSide<number>;
  /** Undefined if the recording stops before the match does. */
  readonly winner: Side | undefined;
  readonly points: readonly ReplayPoint[];
  readonly #keyframes: Game[] = [];
  readonly #end: Game;

  constructor(readonly recording: Recording) {
    const game = recording.gameAt(0);
    game.start();
    const points: ReplayPoint[] = [];
    let servedAt = 0;

    while (recording.hasTickFor(game)) {
      if (game.tick % KEYFRAME_TICKS === 0) this.#keyframes.push(game.fork());
      for (const event of recording.playTick(game)) {
        if (event.type === 'serve') servedAt = game.tick;
        if (event.type === 'score')
          points.push({ scorer: event.scorer, rally: event.rally, servedAt, scoredAt: game.tick });
      }
    }

    this.#end = game;
    this.ticks = game.tick;
    this.score = game.snapshot().score;
    this.winner = game.winner;
    this.points = points;
  }

  /** The game's checksum at every keyframe, and at the end. */
  get checksums(): number[] {
    return [...this.#keyframes, this.#end].map((game) => checksumOf(game.snapshot()));
  }

  /** The point with the most hits. */
  get bestRally(): ReplayPoint | undefined {
    return this.points.toSorted((a, b) => b.rally - a.rally)[0];
  }

  /** Players who repeat the recorded intents. */
  get players(): PerSide<Player> {
    return perSide((side) => ({ intent: ({ tick }) => this.recording.intents[side][tick] ?? 0 }));
  }

  /** A new Game, in the state after that many ticks. */
  gameAt(tick: number): Game {
    if (!Number.isInteger(tick) || tick < 0 || tick > this.ticks) {
      throw new RangeError(`tick must be a whole number from 0 to ${this.ticks}, not ${tick}`);
    }
    const game = (this.#keyframes[Math.floor(tick / KEYFRAME_TICKS)] ?? this.#end).fork();
    while (game.tick < tick) this.recording.playTick(game);
    return game;
  }
}
