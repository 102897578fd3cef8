import { inject, injectable } from 'inversify';
import { MatchHost } from '../../application/match/MatchHost.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';

/** Keeps the screen awake during play: a phone cannot tell that someone on a gamepad is there. */
@injectable()
export class WakeLock {
  #lock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor(
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(ScreenFlow) screens: ScreenFlow,
  ) {
    if (!('wakeLock' in navigator)) return;
    host.changed.connect(() => this.#update());
    screens.changed.connect(() => this.#update());
  }

  #update(): void {
    if (this.host.isPlaying) {
      // A browser that is saving its battery may refuse.
      this.#lock ??= navigator.wakeLock.request('screen').catch(() => undefined);
    } else {
      void this.#lock?.then((sentinel) => sentinel?.release());
      this.#lock = undefined;
    }
  }
}
