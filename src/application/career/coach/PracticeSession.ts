import { signal } from '@preact/signals-core';
import type { Match } from '../../game/Match.ts';
import type { HumanControls } from '../../input/HumanControls.ts';
import type { Router } from '../../navigation/Router.ts';
import type { CurrentSession } from '../../session/CurrentSession.ts';
import type { ScreenCommands, Session } from '../../session/Session.ts';
import type { Settings } from '../../settings/Settings.ts';
import { PracticeCourt } from './PracticeCourt.ts';
import { ScriptContext, type Speech } from './ScriptContext.ts';

/** Session: a practice court on which one of the coach's scripts runs. The player can pause, skip or leave it. */
export class PracticeSession implements Session {
  readonly screens = ['coach'] as const;
  /** Set by a script while its current step can be skipped. */
  skip: (() => Promise<void>) | undefined;
  readonly #context = signal<ScriptContext | undefined>(undefined);
  readonly #isPaused = signal(false);

  constructor(
    current: CurrentSession,
    private readonly router: Router,
    private readonly humans: HumanControls,
    private readonly settings: Settings,
  ) {
    current.add(this);
    router.onHide('coach', () => this.pause());
    router.onClose(this.screens, () => (this.#context.value = undefined));
  }

  get context(): ScriptContext | undefined {
    return this.#context.value;
  }

  get match(): Match | undefined {
    return this.context?.court.runner.match;
  }

  get speech(): Speech | undefined {
    if (!this.#isPaused.value || !this.context) return this.context?.speech;
    return { text: 'Take your time.', choices: ['Carry on', ...(this.skip ? ['Skip this'] : []), 'Leave'] };
  }

  get commands(): ScreenCommands {
    const pause = (): void => this.togglePause();
    return this.match?.pace ? { menu: 'none', pause } : { pause, back: pause };
  }

  /** Opens a new court, which ends any script that was running on the previous one. */
  begin(isAgainstWall = false): ScriptContext {
    const context = new ScriptContext(new PracticeCourt(this.humans, this.settings, isAgainstWall));
    this.skip = undefined;
    this.#isPaused.value = false;
    this.#context.value = context;
    this.router.goTo('coach');
    return context;
  }

  runFrame(deltaMs: number): void {
    this.context!.court.runner.runFrame(deltaMs, this.settings.value.pace);
  }

  choose(choice: string): void {
    if (!this.#isPaused.value) this.context?.choose(choice);
    else if (choice === 'Leave') this.leave();
    else if (choice === 'Skip this') void this.skip?.();
    else this.togglePause();
  }

  pause(): void {
    if (this.match?.pace) this.togglePause();
  }

  togglePause(): void {
    if (!this.context) return;
    const { speech, court, game } = this.context;
    this.#isPaused.value = !this.#isPaused.value;
    const isWaiting = this.#isPaused.value || speech.choices.length > 0;
    if (!isWaiting && game.ball.ticksToServe === 0) court.runner.countIn();
    court.runner.match.pace = isWaiting ? 0 : 1;
  }

  leave(): void {
    this.router.reset({ screen: 'training' });
  }
}
