import { ticksIn, type Game, type Player, type ReadonlyGame } from '../../../domain/game/index.ts';
import { Match } from '../../game/Match.ts';
import { predictPaddle } from '../../game/RenderFrame.ts';
import type { MatchSetup } from '../../setup/MatchSetup.ts';
import type { NetPlay } from './NetPlay.ts';
import type { RoomClient } from './RoomClient.ts';

const BEAT_TICKS = ticksIn(0.5);

/** After a hidden tab, the ticks that were missed are not gone through one by one. */
const MAX_TICKS_PER_FRAME = 12;

/** Shows a match whose time is the server's. Its Game is never played, only set to what should be shown. */
export class OnlineMatchRunner {
  readonly match: Match;
  readonly #shown: Game;
  readonly #settled: Game;

  constructor(
    setup: MatchSetup,
    private readonly client: RoomClient,
    readonly netPlay: NetPlay,
    private readonly human: Player,
  ) {
    this.#shown = netPlay.newGame();
    this.#settled = netPlay.newGame();
    this.match = new Match(setup, combine(this.#shown, netPlay.rollback.game, this.#settled));
    this.#show();
    this.match.refresh();
  }

  runFrame(): void {
    const { rollback } = this.netPlay;
    const before = rollback.present;
    const events = this.client.runFrame(this.human);
    this.#show();

    const ticks = Math.min(rollback.present - before, MAX_TICKS_PER_FRAME);
    for (let tick = 1; tick < ticks; tick++) this.match.publishTick([]);
    if (ticks > 0 || events.length > 0 || this.netPlay.isPaused) this.match.publishTick(events);
  }

  /** The ball as it is drawn, your paddle as it is now, and only the points that have been announced. */
  #show(): void {
    const { rollback, interpolation, deduplicator, progress } = this.netPlay;
    const { side, game, earliest } = rollback;
    this.#settled.restore(rollback.at(Math.max(deduplicator.settled, earliest)).snapshot);
    this.#shown.restore(rollback.at(Math.ceil(interpolation.shown)).snapshot);

    const { frame } = interpolation;
    const own = side && { [side]: predictPaddle(game, side, this.human, progress) };
    this.match.frame = { ...frame, paddles: { ...frame.paddles, ...own } };
    this.match.countdown = Math.min(3, Math.ceil(this.netPlay.ticksToWait / BEAT_TICKS));
    this.match.isWaiting = this.netPlay.isPaused;
  }
}

/** A live view of three games: the ball and the court of one, the paddles of another, and the score of the third. */
function combine(shown: ReadonlyGame, { paddles }: ReadonlyGame, settled: ReadonlyGame): ReadonlyGame {
  const { rules, arena, ball, court } = shown;
  return {
    rules,
    arena,
    ball,
    court,
    paddles,
    scoreBoard: settled.scoreBoard,
    get status() {
      return settled.status;
    },
    get tick() {
      return shown.tick;
    },
    fork: () => shown.fork(),
  };
}
