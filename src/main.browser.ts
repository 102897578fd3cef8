import 'reflect-metadata/lite';
import { Container, type ContainerModule } from 'inversify';
import { readLink } from './application/links/readLink.ts';
import { MatchHost } from './application/match/MatchHost.ts';
import { LastSetup } from './application/memory/LastSetup.ts';
import { Settings } from './application/memory/Settings.ts';
import { Notices } from './application/screens/Notices.ts';
import { ScreenFlow, type ScreenName } from './application/screens/ScreenFlow.ts';
import { Updates } from './application/screens/Updates.ts';
import { Stage } from './infrastructure/browser/Stage.ts';
import { Page } from './presentation/page/Page.tsx';
import { Screen } from './presentation/page/Screen.ts';
import { showCrashes } from './presentation/page/showCrashes.ts';
import { gameModule } from './wiring/gameModule.ts';
import { Listener } from './wiring/Listener.ts';
import { pageModule } from './wiring/pageModule.ts';

// One of each thing for each container, and nothing global.
const container = new Container({ defaultScope: 'Singleton' });

showCrashes(() => container.get(ScreenFlow).changeTo('crash'));
void openGame();

async function openGame(): Promise<void> {
  container.bind(Stage).toConstantValue(document.querySelector('#stage'));
  container.load(gameModule, pageModule);
  await Promise.all([container.get(Settings).load(), container.get(LastSetup).load()]);

  const host = container.get(MatchHost);
  Object.assign(window, { pong: Object.freeze({ view: () => host.view() }) });

  const link = readLink(new URLSearchParams(location.search));
  if (link.to === 'match') host.open(link.setup, link.seed);
  else if (link.to === 'lab') container.get(ScreenFlow).changeTo('lab');
  else if (link.problem) container.get(Notices).post(link.problem);
  await addFeatures();

  // The first screen is showing. The rest comes behind it, in the order that a player needs it.
  await addFeatures((await import('./wiring/courtModule.ts')).courtModule);
  host.onCourtReady();
  addOnVisit('lab', 'The lab', async () => (await import('./wiring/labModule.ts')).labModuleFor(container));

  await Promise.all([
    addExtra('Sound', async () => (await import('./wiring/soundModule.ts')).soundModule),
    addExtra('The menus', async () => (await import('./wiring/menusModule.ts')).menusModule),
    addExtra('Replays', async () => (await import('./wiring/replayModule.ts')).replayModule),
  ]);
  if (import.meta.env.PROD) await container.get(Updates).keepForOffline();
}

/** Most players never open these, so they are not fetched before then. */
function addOnVisit(screen: ScreenName, name: string, download: () => Promise<ContainerModule>): void {
  const screens = container.get(ScreenFlow);
  const addIfThere = (): void => {
    if (screens.current !== screen) return;
    stopWaiting();
    void addExtra(name, download);
  };
  const stopWaiting = screens.changed.connect(addIfThere);
  addIfThere();
}

/** A match can go on without these. */
async function addExtra(name: string, download: () => Promise<ContainerModule>): Promise<void> {
  const module = await download().catch(() =>
    container.get(Notices).post(`${name} did not load. Reload to try again.`),
  );
  if (module) await addFeatures(module);
}

async function addFeatures(...modules: ContainerModule[]): Promise<void> {
  container.load(...modules);
  await container.getAllAsync(Listener);
  container.get(Page).add(container.getAll(Screen));
}
