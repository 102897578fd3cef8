import type { Arena } from '../arena/Arena.ts';
import type { ArenaPlay } from '../arena/ArenaPlay.ts';
import { Random } from '../chance/Random.ts';
import { perSide, type PerSide, type Side } from '../geometry/Side.ts';
import type { Rules } from '../rules/Rules.ts';
import { ScoreBoard } from '../score/ScoreBoard.ts';
import { ScoreDispatcher, type ScoreListener } from '../score/ScoreDispatcher.ts';
import type { ScoreEvent } from '../score/ScoreEvent.ts';
import { Ball } from './Ball.ts';
import type { GameEvent } from './GameEvent.ts';
import { quantise, type Intent } from './Intent.ts';
import { Journal } from './Journal.ts';
import { Paddle } from './Paddle.ts';
import type { Snapshot } from './Snapshot.ts';
import { Status } from './Status.ts';
import type { VisibleGame } from './VisibleGame.ts';
import { Sidelines } from './Walls.ts';

interface Options {
  readonly arena?: Arena;
  /** For adding listeners of your own. */
  readonly scores?: ScoreDispatcher;
}

/**
 * One match: two paddles, a ball and a scoreboard, which change only through the Game.
 * Its rules, arena and seed, and the intents given to `advance`, decide everything that happens.
 * Positions are measured from the centre spot.
 */
export class Game implements VisibleGame, ScoreListener {
  readonly rules: Rules;
  readonly arena: Arena | undefined;
  readonly #random: Random;
  readonly #paddles: PerSide<Paddle>;
  readonly #ball: Ball;
  readonly #scoreBoard: ScoreBoard;
  readonly #arenaPlay: ArenaPlay | undefined;
  readonly #journal = new Journal();
  #status: Status = Status.Start;
  #tick = 0;

  constructor(rules: Rules, seed: number, { arena, scores = new ScoreDispatcher() }: Options = {}) {
    this.rules = arena?.fit(rules) ?? rules;
    this.arena = arena;
    this.#random = new Random(seed);
    this.#paddles = perSide((side) => new Paddle(side, this.rules));
    this.#arenaPlay = arena?.open(this.rules, this.#paddles, this.#random, this.#journal);
    const walls = this.#arenaPlay?.walls ?? new Sidelines(this.rules);
    this.#ball = new Ball(this.rules, walls, this.#random, scores, this.#journal);
    this.#scoreBoard = new ScoreBoard(this.rules);

    // The order matters: a point is counted before the game looks for a winner.
    scores.addListener(this.#scoreBoard);
    scores.addListener(this.#ball);
    scores.addListener(this);
  }

  start(): void {
    if (this.#status === Status.Start) this.#status = Status.Playing;
  }

  /** Plays one tick and tells what happened in it. Before the start and after the end, nothing does. */
  advance(left: Intent, right: Intent): readonly GameEvent[] {
    if (this.#status !== Status.Playing) return [];

    const intents = { left: quantise(left), right: quantise(right) };
    this.#arenaPlay?.powerUps.beginTick();
    this.#paddles.left.move(intents.left);
    this.#paddles.right.move(intents.right);
    this.#ball.move(this.#paddles);
    this.#arenaPlay?.endTick(this.#ball);
    this.#tick++;
    return this.#journal.turnPage();
  }

  onScore(point: ScoreEvent): void {
    this.#journal.record(point);
    const { winner } = this;
    if (!winner) return;

    this.#status = Status.GameOver;
    this.#journal.record({ type: 'gameOver', winner });
  }

  get status(): Status {
    return this.#status;
  }

  get tick(): number {
    return this.#tick;
  }

  get winner(): Side | undefined {
    return this.#scoreBoard.winner();
  }

  get ball(): VisibleGame['ball'] {
    return this.#ball;
  }

  get paddles(): VisibleGame['paddles'] {
    return this.#paddles;
  }

  get scoreBoard(): VisibleGame['scoreBoard'] {
    return this.#scoreBoard;
  }

  get powerUps(): VisibleGame['powerUps'] {
    return this.#arenaPlay?.powerUps;
  }

  snapshot(): Snapshot {
    return {
      status: this.#status,
      tick: this.#tick,
      random: this.#random.snapshot(),
      ball: this.#ball.snapshot(),
      paddles: { left: this.#paddles.left.snapshot(), right: this.#paddles.right.snapshot() },
      score: this.#scoreBoard.snapshot(),
      arena: this.#arenaPlay?.snapshot(),
    };
  }

  restore(snapshot: Snapshot): void {
    this.#status = snapshot.status;
    this.#tick = snapshot.tick;
    this.#random.restore(snapshot.random);
    this.#arenaPlay?.restore(snapshot.arena!);
    this.#ball.restore(snapshot.ball);
    this.#paddles.left.restore(snapshot.paddles.left);
    this.#paddles.right.restore(snapshot.paddles.right);
    this.#scoreBoard.restore(snapshot.score);
  }
}
