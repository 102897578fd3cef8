import { inject, injectable } from 'inversify';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import type { Updates } from '../../application/screens/Updates.ts';
import { Signal } from '../../domain/signal/Signal.ts';

/** The service worker that keeps the game for offline play, and brings in new builds. */
@injectable()
export class OfflineCache implements Updates {
  readonly changed = new Signal();
  isReady = false;
  #registration: ServiceWorkerRegistration | undefined;

  constructor(@inject(ScreenFlow) screens: ScreenFlow) {
    screens.changed.connect((_, to) => {
      // Offline, the check fails and nothing is lost.
      if (to === 'title' || to === 'gameOver') this.#registration?.update().catch(() => undefined);
    });
  }

  /** Plain HTTP has no service workers, and a private window may refuse one. The game then needs its network. */
  async keepForOffline(): Promise<void> {
    if (!('serviceWorker' in navigator)) return;
    const registration = await navigator.serviceWorker.register('sw.js').catch(() => undefined);
    if (!registration) return;
    this.#registration = registration;

    const offerWaitingBuild = (): void => {
      this.isReady ||= Boolean(registration.waiting && registration.active);
      this.changed.emit();
    };
    const watchDownload = (): void => registration.installing?.addEventListener('statechange', offerWaitingBuild);
    registration.addEventListener('updatefound', watchDownload);
    watchDownload();
    offerWaitingBuild();
  }

  apply(): void {
    const waiting = this.#registration?.waiting;
    // With none waiting, another tab has already let the new build in.
    if (!waiting) return location.reload();

    waiting.addEventListener('statechange', () => {
      if (waiting.state === 'activated') location.reload();
    });
    waiting.postMessage({ type: 'SKIP_WAITING' });
  }
}
