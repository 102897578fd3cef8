import { inject, injectable } from 'inversify';
import { Router } from '../../application/navigation/Router.ts';
import type { Updates } from '../../application/navigation/Updates.ts';
import { Signal } from '../../domain/shared/index.ts';

/** The page's side of the service worker, which keeps the game for offline play and brings in new builds. */
@injectable()
export class OfflineCache implements Updates {
  readonly changed = new Signal();
  isReady = false;

  constructor(@inject(Router) private readonly router: Router) {}

  async keepForOffline(): Promise<void> {
    try {
      const { serviceWorker } = navigator;
      serviceWorker.addEventListener('controllerchange', () => void this.#compareBuilds().catch(() => undefined));
      // A tool that blocks service workers may resolve this with nothing.
      const registration = (await serviceWorker.register('sw.js')) as ServiceWorkerRegistration | undefined;
      this.router.changed.connect((_, to) => {
        // Offline, the check fails and nothing is lost.
        if (to === 'title' || to === 'gameOver') registration?.update().catch(() => undefined);
      });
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
    this.isReady = !newestPage.includes(document.documentElement.dataset.build!);
    this.changed.emit();
  }
}
