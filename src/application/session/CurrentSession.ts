import { computed, signal } from '@preact/signals-core';
import { Status, viewOf, type GameView } from '../../domain/game/index.ts';
import { Signal } from '../../domain/shared/index.ts';
import type { Match } from '../game/Match.ts';
import type { FeatureLoader } from '../navigation/FeatureLoader.ts';
import type { Route } from '../navigation/Route.ts';
import type { Router } from '../navigation/Router.ts';
import type { Session } from './Session.ts';

/** The session of the topmost screen that has one. So a replay can cover a paused match without ending it. */
export class CurrentSession {
  /** Emitted when the players can no longer see or steer. */
  readonly interrupted = new Signal();

  readonly #sessions = signal<readonly Session[]>([]);
  readonly #session = computed(() => {
    // No match runs until it can be seen.
    if (!this.features.has('court')) return undefined;
    const sessionsOf = ({ screen }: Route): Session[] =>
      this.#sessions.value.filter((one) => one.screens.includes(screen));
    return this.router.stack.flatMap(sessionsOf).at(-1);
  });

  constructor(
    private readonly router: Router,
    private readonly features: FeatureLoader,
  ) {}

  get session(): Session | undefined {
    return this.#session.value;
  }

  get match(): Match | undefined {
    return this.session?.match;
  }

  /** No menu covers the court. */
  get showsCourt(): boolean {
    return this.session?.screens[0] === this.router.screen;
  }

  /** The match needs frames: it is under way, or being counted in. */
  get isRunning(): boolean {
    return this.showsCourt && this.match?.status === Status.Playing && this.match.pace > 0;
  }

  /** This screen is for steering, whether or not the match is running. */
  get takesInput(): boolean {
    return this.showsCourt && !this.session!.isPlayback;
  }

  get isPlaying(): boolean {
    return this.takesInput && this.isRunning;
  }

  /** The number that the countdown shows, or 0. */
  get countdown(): number {
    return this.isRunning ? this.match!.countdown : 0;
  }

  add(session: Session): void {
    this.#sessions.value = [...this.#sessions.value, session];
  }

  pause(): void {
    this.session?.pause?.();
  }

  /** A match that has not started needs no pause. */
  interrupt(): void {
    this.interrupted.emit();
    if (this.isPlaying) this.pause();
  }

  view(): (GameView & { paused: boolean }) | undefined {
    const { match } = this;
    if (!match) return undefined;
    const isStill = !this.showsCourt || match.pace === 0 || match.countdown > 0 || match.isWaiting;
    return { ...viewOf(match.game), paused: isStill && match.status !== Status.GameOver };
  }
}
