import 'reflect-metadata/lite';
import { Container } from 'inversify';
import { readLink } from './application/links/readLink.ts';
import { MatchHost } from './application/match/MatchHost.ts';
import { Notices } from './application/screens/Notices.ts';
import { ScreenFlow } from './application/screens/ScreenFlow.ts';
import { Stage } from './infrastructure/browser/Stage.ts';
import { Page } from './presentation/page/Page.tsx';
import { showCrashes } from './presentation/page/showCrashes.ts';
import { gameModule } from './wiring/gameModule.ts';
import { CourtListener, PageListener } from './wiring/listeners.ts';
import { pageModule } from './wiring/pageModule.ts';

// One of each thing for each container. Nothing is global, so a test can build a game of its own.
const container = new Container({ defaultScope: 'Singleton' });
showCrashes(() => container.get(ScreenFlow).changeTo('crash'));

container.bind(Stage).toConstantValue(document.querySelector('#stage'));
container.load(gameModule, pageModule);
container.getAll(PageListener);

const host = container.get(MatchHost);
Object.assign(window, { pong: Object.freeze({ view: () => host.view() }) });

const link = readLink(new URLSearchParams(location.search));
if (link.to === 'match') host.open(link.setup, link.seed);
else if (link.problem) container.get(Notices).post(link.problem);

container.get(Page).showIn(document.querySelector('#page')!);
void loadCourt();

async function loadCourt(): Promise<void> {
  const { courtModule } = await import('./wiring/courtModule.ts');
  container.load(courtModule);
  await container.getAllAsync(CourtListener);
  host.onCourtReady();
}
