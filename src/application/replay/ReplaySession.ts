import { computed, effect, signal } from '@preact/signals-core';
import { Status, TICKS_PER_SECOND, ticksIn } from '../../domain/game/index.ts';
import type { Replay } from '../../domain/replay/index.ts';
import { clamp } from '../../domain/shared/index.ts';
import type { Match } from '../game/Match.ts';
import { MatchRunner } from '../game/MatchRunner.ts';
import type { Route } from '../navigation/Route.ts';
import type { Router } from '../navigation/Router.ts';
import type { CurrentSession } from '../session/CurrentSession.ts';
import type { LocalSession } from '../session/LocalSession.ts';
import type { ScreenCommands, Session } from '../session/Session.ts';
import { humansIn } from '../setup/MatchSetup.ts';
import { setupOfRecording } from '../setup/setupOfRecording.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** While a replay plays, its timeline moves this often. */
const TIMELINE_TICKS = ticksIn(0.25);

/** Session: plays a replay on the court, with the recorded intents as its players. */
export class ReplaySession implements Session {
  readonly screens = ['replay', 'share'] as const;
  readonly isPlayback = true;
  readonly commands: ScreenCommands = {
    back: () => this.router.goBack(),
    pause: () => this.router.screen === 'replay' && this.toggle(),
  };
  readonly #shown = signal<{ replay: Replay; runner: MatchRunner } | undefined>(undefined);
  readonly #isPlaying = signal(false);
  readonly #isScrubbing = signal(false);
  readonly #speed = signal(1);
  readonly #timelineTick = computed(() => this.match?.sampledTick(TIMELINE_TICKS) ?? 0);

  constructor(
    current: CurrentSession,
    private readonly router: Router,
    private readonly localSession: LocalSession,
  ) {
    current.add(this);
    router.onHide('replay', () => this.pause());
    router.onClose(this.screens, () => (this.#shown.value = undefined));
    effect(() => {
      if (this.match) this.match.pace = this.isPlaying && !this.#isScrubbing.value ? this.speed : 0;
    });
  }

  get replay(): Replay | undefined {
    return this.#shown.value?.replay;
  }

  get match(): Match | undefined {
    return this.#shown.value?.runner.match;
  }

  get tick(): number {
    return this.match?.tick ?? 0;
  }

  get timelineTick(): number {
    return this.#timelineTick.value;
  }

  get isPlaying(): boolean {
    return this.#isPlaying.value && this.match?.status !== Status.GameOver;
  }

  get speed(): number {
    return this.#speed.value;
  }

  get canTakeOver(): boolean {
    return this.match?.status === Status.Playing;
  }

  /** `source` stays in the route, so that a link's replay keeps its address. */
  open(replay: Replay, source?: Route['replay']): void {
    this.#speed.value = 1;
    this.#show(replay, 0);
    this.router.goTo('replay', { replay: source });
    this.play();
  }

  runFrame(deltaMs: number): void {
    const { replay, runner } = this.#shown.value!;
    // A recording may stop before its match does, and nothing is played past that.
    runner.play(Math.min(deltaMs * this.speed, ((replay.ticks - this.tick) * 1000) / TICKS_PER_SECOND));
    if (this.tick >= replay.ticks) this.pause();
  }

  play(): void {
    if (this.tick === this.replay?.ticks) this.seek(0);
    this.#isPlaying.value = true;
  }

  pause(): void {
    this.#isPlaying.value = false;
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /** While the player holds the timeline's thumb, the replay stays where it is put. */
  setScrubbing(isScrubbing: boolean): void {
    this.#isScrubbing.value = isScrubbing;
  }

  nextSpeed(): void {
    this.#speed.value = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length]!;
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

  /** People take the seats that people had. If there were none, the player takes the left. */
  takeOver(): void {
    const { replay, tick } = this;
    if (!replay || !this.canTakeOver) return;
    const recorded = setupOfRecording(replay.recording);
    const setup = humansIn(recorded).length > 0 ? recorded : { ...recorded, left: 'human' as const };
    const recording = replay.recording.upTo(tick, { left: setup.left, right: setup.right });
    this.localSession.takeOver(setup, replay.gameAt(tick), recording);
  }

  #show(replay: Replay, tick: number): void {
    const setup = { ...setupOfRecording(replay.recording), recorded: replay.recording };
    this.#shown.value = { replay, runner: new MatchRunner(setup, replay.gameAt(tick), replay.players) };
  }
}
