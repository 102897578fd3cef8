import { effect } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import { CurrentSession } from '../../application/session/CurrentSession.ts';
import { FrameScheduler } from '../../application/session/FrameScheduler.ts';

/** Keeps the screen awake while a match or replay runs: otherwise a phone sleeps while nobody touches it. */
@injectable()
export class WakeLock {
  constructor(@inject(CurrentSession) current: CurrentSession, @inject(FrameScheduler) frames: FrameScheduler) {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => {
      void lock?.then((sentinel) => sentinel?.release());
      lock = undefined;
    };
    const update = (): void => {
      // A hidden page is refused the lock. The first frame after it is shown asks again.
      if (document.hidden || !current.isRunning) return release();
      // A browser that is saving its battery may refuse, or take the lock back.
      lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
      void lock?.then((sentinel) => sentinel?.released && release());
    };
    effect(update);
    frames.arrived.connect(update);
  }
}
