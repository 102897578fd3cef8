import { Status, TICKS_PER_SECOND, ticksIn } from '../../domain/game/index.ts';
import type { Replay } from '../../domain/replay/index.ts';
import { clamp, Signal } from '../../domain/shared/index.ts';
import type { Router } from '../navigation/Router.ts';
import type { FrameScheduler } from '../session/FrameScheduler.ts';
import { Match } from '../session/Match.ts';
import type { MatchHost } from '../session/MatchHost.ts';
import { humansIn } from '../setup/MatchSetup.ts';
import { setupOf } from './setupOf.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4];

/** While a replay plays, its timeline is told this often. */
const REPORT_TICKS = ticksIn(0.25);

/** Shows a replay on the court, as a match whose players are the recording. */
export class ReplaySession {
  readonly changed = new Signal();
  #showing: { replay: Replay; match: Match } | undefined;
  #isPlaying = false;
  #isHeld = false;
  #speed = 1;

  constructor(
    private readonly host: MatchHost,
    private readonly router: Router,
    private readonly frames: FrameScheduler,
  ) {
    frames.due.connect((deltaMs) => this.#runFrame(deltaMs));
    router.changed.connect(() => {
      this.#isPlaying = this.#isHeld = false;
      if (router.cameBy('replay')) return;
      this.#showing = undefined;
      host.uncover();
    });
  }

  get replay(): Replay | undefined {
    return this.#showing?.replay;
  }

  get tick(): number {
    return this.#showing?.match.game.tick ?? 0;
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  get speed(): number {
    return this.#speed;
  }

  get canTakeOver(): boolean {
    return this.#showing?.match.game.status === Status.Playing;
  }

  /** A match under way is paused, and is there to go back to. */
  open(replay: Replay): void {
    this.host.pause();
    this.#speed = 1;
    this.#show(replay, 0);
    this.router.changeTo('replay');
    this.play();
  }

  play(): void {
    if (this.tick === this.replay?.ticks) this.seek(0);
    this.#isPlaying = true;
    this.frames.request();
    this.changed.emit();
  }

  pause(): void {
    this.#isPlaying = false;
    this.changed.emit();
  }

  toggle(): void {
    if (this.#isPlaying) this.pause();
    else this.play();
  }

  /** While the timeline's thumb is held, the replay stays where it is put. */
  hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    this.frames.request();
  }

  nextSpeed(): void {
    this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length]!;
    this.changed.emit();
  }

  seek(tick: number): void {
    if (this.replay) this.#show(this.replay, clamp(Math.round(tick), 0, this.replay.ticks));
  }

  step(ticks: number): void {
    this.pause();
    this.seek(this.tick + ticks);
  }

  playBestRally(): void {
    this.seek(this.replay?.bestRally?.servedAt ?? 0);
    this.play();
  }

  /** People take the seats that people had. Where there were none, you play left. */
  takeOver(): void {
    const { replay, tick } = this;
    if (!replay || !this.canTakeOver) return;

    const recorded = setupOf(replay.recording);
    const setup = humansIn(recorded).length > 0 ? recorded : { ...recorded, left: 'human' as const };
    this.host.takeOver(
      setup,
      replay.gameAt(tick),
      replay.recordingUpTo(tick, { left: setup.left, right: setup.right }),
    );
  }

  #show(replay: Replay, tick: number): void {
    const setup = { ...setupOf(replay.recording), recorded: replay.recording };
    this.#showing = { replay, match: new Match('replay', setup, replay.gameAt(tick), replay.players) };
    this.host.cover(this.#showing.match);
  }

  #runFrame(deltaMs: number): void {
    if (!this.#showing || !this.#isPlaying || this.#isHeld) return;
    const { replay, match } = this.#showing;
    const before = this.tick;

    // A recording may stop before its match does, and nothing is played past that.
    match.play(Math.min(deltaMs * this.#speed, ((replay.ticks - before) * 1000) / TICKS_PER_SECOND));
    if (this.tick >= replay.ticks) return this.pause();

    if (Math.floor(this.tick / REPORT_TICKS) !== Math.floor(before / REPORT_TICKS)) this.changed.emit();
    this.frames.request();
  }
}
