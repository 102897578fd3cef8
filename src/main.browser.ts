import 'reflect-metadata/lite';
import { computed } from '@preact/signals-core';
import { Container } from 'inversify';
import { AppUpdates } from './application/navigation/AppUpdates.ts';
import { FeatureLoader } from './application/navigation/FeatureLoader.ts';
import { Router } from './application/navigation/Router.ts';
import { CurrentSession } from './application/session/CurrentSession.ts';
import { CoachOffer } from './application/settings/CoachOffer.ts';
import { LastSetup } from './application/settings/LastSetup.ts';
import { Settings } from './application/settings/Settings.ts';
import { BrowserHistory } from './infrastructure/browser/BrowserHistory.ts';
import { CanvasHost } from './infrastructure/browser/CanvasHost.ts';
import { showCrashes } from './presentation/page/showCrashes.ts';
import { ContainerFeatureLoader } from './wiring/ContainerFeatureLoader.ts';
import { gameModule } from './wiring/gameModule.ts';
import { pageModule } from './wiring/pageModule.ts';

// Each binding has one instance for each container, so nothing is global.
const container = new Container({ defaultScope: 'Singleton' });

showCrashes(() => container.get(Router).goTo('crash'));
void openGame().catch((error: unknown) => {
  // A failed download has no stack, so the crash screen would take it for another script's fault.
  throw new Error(String(error), { cause: error });
});

async function openGame(): Promise<void> {
  const features = new ContainerFeatureLoader(container);
  container.bind(FeatureLoader).toConstantValue(features);
  container.bind(CanvasHost).toConstantValue(document.querySelector('#stage'));
  container.load(gameModule, pageModule);

  const router = container.get(Router);
  const current = container.get(CurrentSession);
  const lastSetup = container.get(LastSetup);
  await Promise.all([container.get(Settings).load(), lastSetup.load(), container.get(CoachOffer).load()]);
  Object.assign(window, { pong: Object.freeze({ view: () => current.view() }) });

  // This opens the screens that the address names.
  container.get(BrowserHistory);
  if (lastSetup.value.arena || router.stack.some(({ match }) => match?.setup.arena)) await features.add('arenas');
  await features.install();

  // The first screen is showing. The rest loads in the background, as the player needs it.
  computed(() => router.screen).subscribe((screen) => void features.addForScreen(screen));
  await features.add('court');
  await features.add('sound');
  if (import.meta.env.PROD) await container.get(AppUpdates).cacheForOffline();
}
