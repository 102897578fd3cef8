import { GameLoop, Status, type Game, type GameEvent, type Intent, type Player } from '../../domain/game/index.ts';
import { perSide, type PerSide, type Side } from '../../domain/shared/index.ts';
import type { MatchSetup } from '../setup/MatchSetup.ts';
import { Match } from './Match.ts';
import { interpolate, predictPaddle, renderFrameOf, type RenderFrame } from './RenderFrame.ts';

/** After a frame this long the players have lost sight of the ball. */
const STALL_MS = 1000;
const COUNTDOWN_STEP_MS = 500;

/** Plays a Game in real time on this device, with a countdown, and interpolates between its ticks. */
export class MatchRunner {
  readonly match: Match;
  /** Some of it was played below the full game speed. */
  wasSlowed = false;

  readonly #loop: GameLoop;
  #countdownMs = 0;
  #previous: RenderFrame;
  #latest: RenderFrame;

  constructor(
    setup: MatchSetup,
    private readonly game: Game,
    private readonly players: PerSide<Player>,
    recording?: { add(left: Intent, right: Intent): void },
  ) {
    this.match = new Match(setup, game);
    this.#previous = this.#latest = this.match.frame;
    this.#loop = new GameLoop(game, players);
    this.#loop.ticked.connect((events, { left, right }) => {
      recording?.add(left, right);
      this.#keepLastTwoTicks(events);
      this.match.publishTick(events);
    });
  }

  start(): void {
    this.game.start();
    this.match.refresh();
  }

  /** Three, two, one: time to find the ball again before play goes on. */
  countIn(): void {
    if (this.game.status === Status.Playing) this.#setCountdown(3 * COUNTDOWN_STEP_MS);
  }

  /** A game speed below 1 slows everything down, and changes no rule. */
  runFrame(deltaMs: number, gameSpeed: number): void {
    this.wasSlowed ||= gameSpeed < 1 && this.#countdownMs === 0;
    if (deltaMs >= STALL_MS) this.countIn();
    else if (this.#countdownMs > 0) this.#setCountdown(Math.max(0, this.#countdownMs - deltaMs));
    else this.play(deltaMs * gameSpeed * this.match.pace);
  }

  /** Plays one tick, and shows it with no interpolation. */
  step(): void {
    this.#loop.runTick();
    this.match.frame = this.#previous = this.#latest;
  }

  play(gameMs: number): void {
    this.#loop.runFrame(gameMs);
    const { ball, paddles } = interpolate(this.#previous, this.#latest, this.#loop.progress);
    const paddleOf = (side: Side): number =>
      this.match.setup[side] === 'human'
        ? predictPaddle(this.game, side, this.players[side], this.#loop.progress)
        : paddles[side];
    this.match.frame = { ball, paddles: perSide(paddleOf) };
  }

  #setCountdown(ms: number): void {
    this.#countdownMs = ms;
    this.match.countdown = Math.ceil(ms / COUNTDOWN_STEP_MS);
  }

  #keepLastTwoTicks(events: readonly GameEvent[]): void {
    const frame = renderFrameOf(this.game);
    // A ball that is put back on the centre spot, or comes out of a portal, did not travel there.
    const hasJumped = this.game.ball.ticksToServe > 0 || events.some(({ type }) => type === 'portal');
    this.#previous = hasJumped ? { ...this.#latest, ball: frame.ball } : this.#latest;
    this.#latest = frame;
  }
}
