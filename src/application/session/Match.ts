import { categoryOf, withHit, type Category, type Highlights } from '../../domain/career/index.ts';
import {
  GameLoop,
  presets,
  quantise,
  SECONDS_PER_TICK,
  Status,
  type Game,
  type GameEvent,
  type Player,
  type ReadonlyGame,
} from '../../domain/game/index.ts';
import type { Recording } from '../../domain/replay/index.ts';
import { perSide, Signal, type PerSide, type Side } from '../../domain/shared/index.ts';
import { humansIn, type MatchSetup } from '../setup/MatchSetup.ts';
import { Countdown } from './Countdown.ts';
import { between, renderFrameOf, type RenderFrame } from './RenderFrame.ts';

/** After a frame this long the players have lost sight of the ball. */
const STALL_MS = 1000;

/** Played from the start, played on from a moment in a replay, played in the lab, fed by the coach, online, or only watched. */
export type MatchKind = 'fresh' | 'takenOver' | 'lab' | 'drill' | 'online' | 'replay';

/** A Game being played in real time: its players, its loop and the picture between two ticks. */
export class Match {
  readonly ticked = new Signal<[events: readonly GameEvent[]]>();
  /** The match has left the court. */
  readonly disposed = new Signal();
  /** Game seconds to a real second, on top of the player's own setting. */
  pace = 1;
  /** Where else it leads, for a match that is one of a series. */
  sequel: { readonly name: string; open(): void } | undefined;
  readonly #game: Game;
  readonly #loop: GameLoop;
  readonly #countdown = new Countdown();
  #previous: RenderFrame;
  #latest: RenderFrame;
  #frame: RenderFrame;
  #highlights: Highlights = { longestRally: 0, topSpeed: 0 };
  #wasSlowed = false;

  constructor(
    readonly kind: MatchKind,
    readonly setup: MatchSetup,
    game: Game,
    private readonly players: PerSide<Player>,
    readonly recording?: Recording,
  ) {
    this.#game = game;
    this.#frame = this.#previous = this.#latest = renderFrameOf(game);
    this.#loop = new GameLoop(game, players);
    this.#loop.ticked.connect((events, { left, right }) => {
      recording?.add(left, right);
      this.#keepLastTwoTicks(events);
      for (const event of events) if (event.type === 'hit') this.#highlights = withHit(this.#highlights, event);
      this.ticked.emit(events);
    });
  }

  get game(): ReadonlyGame {
    return this.#game;
  }

  /** It ends on the result screen, and its replay is kept. */
  get hasResult(): boolean {
    return this.kind === 'fresh' || this.kind === 'takenOver';
  }

  /** Some of it was played at less than the full game speed. */
  get wasSlowed(): boolean {
    return this.#wasSlowed;
  }

  get category(): Category {
    const { rules, arena } = this.#game;
    const preset = presets[this.setup.rules];
    const humans = humansIn(this.setup);
    return categoryOf({ rules, preset: arena?.fit(preset) ?? preset, humans, wasSlowed: this.#wasSlowed });
  }

  get highlights(): Highlights {
    return this.#highlights;
  }

  /** The beat of the countdown that holds play, or 0. */
  get countdown(): number {
    return this.#countdown.beat;
  }

  get isHeld(): boolean {
    return this.countdown > 0 || this.pace === 0;
  }

  /** Where things stood in the last frame of play. */
  get frame(): RenderFrame {
    return this.#frame;
  }

  start(): void {
    this.#game.start();
  }

  countIn(): void {
    if (this.#game.status === Status.Playing) this.#countdown.restart();
  }

  /** A pace below 1 slows the whole game down, and changes none of its rules. */
  runFrame(deltaMs: number, pace: number): void {
    this.#wasSlowed ||= pace < 1 && this.countdown === 0;
    if (deltaMs >= STALL_MS) this.countIn();
    else if (this.countdown > 0) this.#countdown.runFrame(deltaMs);
    else this.play(deltaMs * pace * this.pace);
  }

  /** Plays one tick, and pictures it exactly. */
  step(): void {
    this.#loop.runTick();
    this.#frame = this.#previous = this.#latest;
  }

  play(deltaMs: number): void {
    this.#loop.runFrame(deltaMs);
    const { ball, paddles } = between(this.#previous, this.#latest, this.#loop.progress);
    this.#frame = {
      ball,
      paddles: perSide((side) => (this.setup[side] === 'human' ? this.#headStart(side) : paddles[side])),
    };
  }

  /**
   * A person's paddle is drawn already on its way to the next tick. On a fast display some frames
   * have no tick, and a key press must show in those too.
   */
  #headStart(side: Side): number {
    const intent = quantise(this.players[side].intent(this.#game));
    return this.#game.paddles[side].yAfter(this.#loop.progress * SECONDS_PER_TICK, intent);
  }

  #keepLastTwoTicks(events: readonly GameEvent[]): void {
    const frame = renderFrameOf(this.#game);
    // A ball that is put back on the centre spot, or comes out of a portal, did not travel there.
    const hasJumped = this.#game.ball.ticksToServe > 0 || events.some(({ type }) => type === 'portal');
    this.#previous = hasJumped ? { ...this.#latest, ball: frame.ball } : this.#latest;
    this.#latest = frame;
  }
}
