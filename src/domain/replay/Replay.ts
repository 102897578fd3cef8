import { checksumOf, ticksIn, type Game, type Player, type Snapshot } from '../game/index.ts';
import { perSide, type PerSide, type Side } from '../shared/index.ts';
import type { Recording } from './Recording.ts';

/** A snapshot is kept this often, so any moment is at most this many ticks of play away. */
export const KEYFRAME_TICKS = ticksIn(30);

export interface ReplayPoint {
  readonly scorer: Side;
  readonly rally: number;
  readonly servedAt: number;
  readonly scoredAt: number;
}

/** A recording that has been played through once, and so knows its points and can go to any tick. */
export class Replay {
  readonly ticks: number;
  readonly score: PerSide<number>;
  /** Undefined if the recording stops before the match does. */
  readonly winner: Side | undefined;
  readonly points: readonly ReplayPoint[];
  readonly #keyframes: Snapshot[] = [];
  readonly #end: Snapshot;

  constructor(readonly recording: Recording) {
    const game = recording.gameAt(0);
    game.start();
    const points: ReplayPoint[] = [];
    let servedAt = 0;

    while (recording.hasTickFor(game)) {
      if (game.tick % KEYFRAME_TICKS === 0) this.#keyframes.push(game.snapshot());
      for (const event of recording.playTick(game)) {
        if (event.type === 'serve') servedAt = game.tick;
        if (event.type === 'score')
          points.push({ scorer: event.scorer, rally: event.rally, servedAt, scoredAt: game.tick });
      }
    }

    this.#end = game.snapshot();
    this.ticks = game.tick;
    this.score = { ...this.#end.score };
    this.winner = game.winner;
    this.points = points;
  }

  /** Of the game at every keyframe, and at the end. */
  get checksums(): number[] {
    return [...this.#keyframes, this.#end].map(checksumOf);
  }

  /** The point with the most hits. */
  get bestRally(): ReplayPoint | undefined {
    return this.points.toSorted((a, b) => b.rally - a.rally)[0];
  }

  /** Players who do what was done. */
  get players(): PerSide<Player> {
    return perSide((side) => ({ intent: ({ tick }) => this.recording.intents[side][tick] ?? 0 }));
  }

  /** A game of its own, as it stood after that many ticks. */
  gameAt(tick: number): Game {
    if (!Number.isInteger(tick) || tick < 0 || tick > this.ticks) {
      throw new RangeError(`tick must be a whole number from 0 to ${this.ticks}, not ${tick}`);
    }
    const game = this.recording.gameAt(0);
    game.restore(this.#keyframes[Math.floor(tick / KEYFRAME_TICKS)] ?? this.#end);
    while (game.tick < tick) this.recording.playTick(game);
    return game;
  }

  /** The recording up to a tick, for a match that goes on from there with other players. */
  recordingUpTo(tick: number, players: PerSide<string>): Recording {
    return this.recording.upTo(tick, players);
  }
}
