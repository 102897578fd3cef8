import { inject, injectable } from 'inversify';
import { Router } from '../../application/navigation/Router.ts';
import { FrameScheduler } from '../../application/session/FrameScheduler.ts';
import { MatchHost } from '../../application/session/MatchHost.ts';

/** A paused replay asks for no frames. The lock is released after this long without one. */
const MAX_IDLE_MS = 1000;

/** Keeps the screen awake while a match or replay plays: a phone cannot tell that someone is watching. */
@injectable()
export class WakeLock {
  constructor(
    @inject(MatchHost) host: MatchHost,
    @inject(Router) router: Router,
    @inject(FrameScheduler) frames: FrameScheduler,
  ) {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    let idleTimer: ReturnType<typeof setTimeout> | undefined;

    const release = (): void => {
      void lock?.then((sentinel) => sentinel?.release());
      lock = undefined;
    };

    const update = (): void => {
      // A hidden page is refused the lock. The first frame after it is shown asks again.
      if (document.hidden || !(host.isPlaying || router.current === 'replay')) return release();
      clearTimeout(idleTimer);
      idleTimer = setTimeout(release, MAX_IDLE_MS);
      // A browser that is saving its battery may refuse, or take the lock back.
      lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
      void lock?.then((sentinel) => sentinel?.released && release());
    };

    host.changed.connect(update);
    router.changed.connect(update);
    frames.arrived.connect(update);
  }
}
