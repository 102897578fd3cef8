import { signal } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import type { AppUpdates } from '../../application/navigation/AppUpdates.ts';
import { Router } from '../../application/navigation/Router.ts';

/** The page's side of the service worker, which caches the game for offline play and downloads new builds. */
@injectable()
export class OfflineCache implements AppUpdates {
  readonly #isReady = signal(false);

  constructor(@inject(Router) private readonly router: Router) {}

  get isReady(): boolean {
    return this.#isReady.value;
  }

  async cacheForOffline(): Promise<void> {
    try {
      const { serviceWorker } = navigator;
      serviceWorker.addEventListener('controllerchange', () => void this.#compareBuilds().catch(() => undefined));
      // A tool that blocks service workers may resolve this with nothing.
      const registration = (await serviceWorker.register('sw.js')) as ServiceWorkerRegistration | undefined;
      // Offline, the check fails and nothing is lost.
      const checkForUpdate = (): unknown => registration?.update().catch(() => undefined);
      for (const screen of ['title', 'gameOver'] as const) this.router.onShow(screen, checkForUpdate);
    } catch {
      // Plain HTTP has no service workers, and a private window may refuse one. The game then needs its network.
    }
  }

  apply(): void {
    location.reload();
  }

  /** A new worker does not mean a newer build than this tab's, since a reload may have brought that build already. */
  async #compareBuilds(): Promise<void> {
    const newestPage = await (await fetch('index.html')).text();
    this.#isReady.value = !newestPage.includes(document.documentElement.dataset.build!);
  }
}
