import 'reflect-metadata/lite';
import { Container } from 'inversify';
import { Features } from './application/navigation/Features.ts';
import { readLink } from './application/navigation/readLink.ts';
import { Router } from './application/navigation/Router.ts';
import { Updates } from './application/navigation/Updates.ts';
import { Notices } from './application/notices/Notices.ts';
import { MatchHost } from './application/session/MatchHost.ts';
import { CoachOffer } from './application/settings/CoachOffer.ts';
import { LastSetup } from './application/settings/LastSetup.ts';
import { Settings } from './application/settings/Settings.ts';
import { Stage } from './infrastructure/browser/Stage.ts';
import { showCrashes } from './presentation/page/showCrashes.ts';
import { gameModule } from './wiring/gameModule.ts';
import { LazyFeatures } from './wiring/LazyFeatures.ts';
import { pageModule } from './wiring/pageModule.ts';

// One of each thing for each container, and nothing global.
const container = new Container({ defaultScope: 'Singleton' });

showCrashes(() => container.get(Router).changeTo('crash'));
void openGame().catch((error: unknown) => {
  // A failed download has no stack, so the crash screen would take it for another script's fault.
  throw new Error(String(error), { cause: error });
});

async function openGame(): Promise<void> {
  const features = new LazyFeatures(container);
  container.bind(Features).toConstantValue(features);
  container.bind(Stage).toConstantValue(document.querySelector('#stage'));
  container.load(gameModule, pageModule);

  const host = container.get(MatchHost);
  const router = container.get(Router);
  const lastSetup = container.get(LastSetup);
  await Promise.all([container.get(Settings).load(), lastSetup.load(), container.get(CoachOffer).load()]);
  Object.assign(window, { pong: Object.freeze({ view: () => host.view() }) });

  const link = readLink(new URLSearchParams(location.search));
  if (lastSetup.value.arena || (link.to === 'match' && link.setup.arena)) await features.add('arenas');
  if (link.to === 'match') host.open(link.setup, link.seed);
  else if (link.to !== 'title') router.changeTo(link.to);
  else if (link.problem) container.get(Notices).post(link.problem);
  await features.install();

  // The first screen is showing. The rest comes behind it, as a player needs it.
  router.changed.connect(() => void features.addForScreen());
  void features.addForScreen();
  await features.add('court');
  host.onCourtReady();

  await features.add('sound');
  if (import.meta.env.PROD) await container.get(Updates).keepForOffline();
}
