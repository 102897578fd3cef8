import type { Arena } from '../../domain/arena/index.ts';
import { Game, Status, viewOf, type GameEvent, type GameView, type Rules } from '../../domain/game/index.ts';
import { CPU_SEATS, cpuFor } from '../../domain/opponent/index.ts';
import { Recording } from '../../domain/replay/index.ts';
import { perSide, Signal, type Disconnect } from '../../domain/shared/index.ts';
import type { ArenaCatalog } from '../arena/ArenaCatalog.ts';
import { rulesFor } from '../game/rulesFor.ts';
import type { HumanControls } from '../input/HumanControls.ts';
import type { Router, ScreenName } from '../navigation/Router.ts';
import type { Settings } from '../settings/Settings.ts';
import type { MatchSetup } from '../setup/MatchSetup.ts';
import type { FrameScheduler } from './FrameScheduler.ts';
import { Match, type MatchKind } from './Match.ts';
import type { MatchListener } from './MatchListener.ts';
import type { SeedSource } from './SeedSource.ts';

/** Looks after the current match, from opening it to the rematch, and tells everyone what happens in it. */
export class MatchHost {
  /** The match was opened, started, counted in or left. */
  readonly changed = new Signal();
  /** A listener has had its turn with an event. */
  readonly heard = new Signal<[listener: MatchListener, event: GameEvent]>();
  /** Play must stop, on a screen that has its own way to pause. */
  readonly interrupted = new Signal();
  /** A countdown has reached a new number. */
  readonly counted = new Signal<[beat: number]>();
  readonly ticked = new Signal<[match: Match]>();
  /** For whoever shows replays, which loads later than the match. */
  readonly replayWanted = new Signal<[recording: Recording]>();
  /** A match that was played elsewhere is over, and this is how it went. */
  readonly recorded = new Signal<[recording: Recording]>();
  readonly #happened = new Signal<[event: GameEvent, match: Match]>();
  #match: Match | undefined;
  /** The match that was on the court when a replay was put over it. */
  #covered: { readonly match: Match | undefined } | undefined;
  #isCourtReady = false;
  #beat = 0;

  constructor(
    private readonly router: Router,
    private readonly humans: HumanControls,
    private readonly settings: Settings,
    private readonly frames: FrameScheduler,
    private readonly seeds: SeedSource,
    private readonly arenas: ArenaCatalog,
  ) {
    frames.arrived.connect((deltaMs) => this.#runFrame(deltaMs));
  }

  get match(): Match | undefined {
    return this.#match;
  }

  get isCourtReady(): boolean {
    return this.#isCourtReady;
  }

  /** A match is under way on the screen, or being counted in. */
  get isPlaying(): boolean {
    const match = this.#match;
    return this.#isCourtReady && this.router.isLive && match?.game.status === Status.Playing && match.pace > 0;
  }

  addListener(listener: MatchListener): Disconnect {
    return this.#happened.connect((event, match) => {
      listener.onEvent(event, match);
      this.heard.emit(listener, event);
    });
  }

  /** The court loads behind the title screen, and no match runs until it can be seen. */
  onCourtReady(): void {
    this.#isCourtReady = true;
    this.#announceChange();
  }

  /** Sets a match up, ready to serve. */
  open(setup: MatchSetup, seed = this.seeds.next()): void {
    this.#begin(setup, rulesFor(setup, this.settings.value), this.arenas.find(setup.arena)?.open(), seed);
  }

  /** Goes on, live, from a moment in a replay. */
  takeOver(setup: MatchSetup, game: Game, recording: Recording): void {
    this.#seat('takenOver', setup, game, recording);
  }

  /** Puts a match on the court, or clears it. The host runs it only on a live screen. */
  show(match: Match | undefined): void {
    this.#covered?.match?.disposed.emit();
    this.#covered = undefined;
    this.#replace(match);
  }

  /** Shows a match over the current one, which waits unharmed until `uncover`. */
  cover(match: Match): void {
    if (!this.#covered) [this.#covered, this.#match] = [{ match: this.#match }, undefined];
    this.#replace(match);
  }

  uncover(): void {
    if (!this.#covered) return;
    this.#match?.disposed.emit();
    [this.#match, this.#covered] = [this.#covered.match, undefined];
    this.#announceChange();
  }

  start(): void {
    if (this.#match?.game.status !== Status.Start || this.#match.kind === 'online') return;
    this.humans.settle();
    this.#match.start();
    this.#announceChange();
  }

  play(setup: MatchSetup): void {
    this.open(setup);
    this.start();
  }

  rematch(): void {
    if (!this.#match) return;
    const { setup, game, category, sequel } = this.#match;
    // A replay may have brought rules and an arena of its own.
    const rules = category === 'custom' ? game.rules : rulesFor(setup, this.settings.value);
    this.#begin(setup, rules, game.arena, this.seeds.next());
    this.#match.sequel = sequel;
    this.start();
  }

  watchReplay(): void {
    if (this.router.current === 'gameOver' && this.#match?.recording) this.replayWanted.emit(this.#match.recording);
  }

  pause(): void {
    if (this.router.current === 'match') this.router.changeTo('pause');
    else this.interrupted.emit();
  }

  /** Slows the match down on its own screen, or at 0 holds it still. */
  setPace(pace: number): void {
    if (this.#match) this.#match.pace = pace;
    this.#announceChange();
  }

  /** The players cannot see or steer. A match that has yet to start has nothing to lose. */
  interrupt(): void {
    this.humans.letGo();
    if (this.#match?.game.status === Status.Playing) this.pause();
  }

  resume(): void {
    if (this.router.current !== 'pause') return;
    this.#match?.countIn();
    this.router.changeTo('match');
    this.#announceChange();
  }

  leave(onTo?: ScreenName): void {
    this.router.changeTo('title');
    this.show(undefined);
    if (onTo) this.router.changeTo(onTo);
  }

  view(): (GameView & { paused: boolean }) | undefined {
    if (!this.#match || !this.#isCourtReady) return undefined;
    const { game, isHeld } = this.#match;
    const paused = game.status !== Status.GameOver && (!this.router.showsCourt || isHeld);
    return { ...viewOf(game), paused };
  }

  #replace(match: Match | undefined): void {
    this.#match?.disposed.emit();
    this.#match = match;
    match?.ticked.connect((events) => this.#afterTick(events, match), match);
    this.#announceChange();
  }

  #begin(setup: MatchSetup, rules: Rules, arena: Arena | undefined, seed: number): void {
    const game = new Game(rules, seed, { arena });
    this.#seat('fresh', setup, game, new Recording(game.rules, seed, { left: setup.left, right: setup.right }, arena));
  }

  #seat(kind: MatchKind, setup: MatchSetup, game: Game, recording: Recording): void {
    const humanFor = this.humans.seat(setup, game.rules.court);
    const players = perSide((side) => {
      const cpu = CPU_SEATS.find((seat) => seat === setup[side]);
      return cpu ? cpuFor(cpu, side, recording.seed) : humanFor(side);
    });
    const match = new Match(kind, setup, game, players, recording);
    match.countIn();
    this.show(match);
    this.router.changeTo('match');
  }

  #runFrame(deltaMs: number): void {
    const match = this.#match;
    if (!match || !this.isPlaying) return;

    const beat = match.countdown;
    if (beat > 0) this.humans.settle();
    match.runFrame(deltaMs, this.settings.value.pace);
    if (match.countdown !== beat) this.changed.emit();
    if (match.countdown > 0 && match.countdown !== this.#beat) this.counted.emit(match.countdown);
    this.#beat = match.countdown;
    this.frames.request();
  }

  #afterTick(events: readonly GameEvent[], match: Match): void {
    this.humans.settle();
    for (const event of events) this.#happened.emit(event, match);
    this.ticked.emit(match);
    if (match.game.status === Status.GameOver && match.hasResult) this.router.changeTo('gameOver');
  }

  #announceChange(): void {
    this.changed.emit();
    this.frames.request();
  }
}
