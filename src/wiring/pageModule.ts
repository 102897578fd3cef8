import { ContainerModule } from 'inversify';
import { Display } from '../application/court/Display.ts';
import { Frames } from '../application/match/Frames.ts';
import { Seeds } from '../application/match/Seeds.ts';
import { SharedShelf, Shelf } from '../application/memory/Shelf.ts';
import { Updates } from '../application/screens/Updates.ts';
import { AddressBar } from '../infrastructure/browser/AddressBar.ts';
import { AnimationFrames } from '../infrastructure/browser/AnimationFrames.ts';
import { OfflineCache } from '../infrastructure/browser/OfflineCache.ts';
import { RandomSeeds } from '../infrastructure/browser/RandomSeeds.ts';
import { StageDisplay } from '../infrastructure/browser/StageDisplay.ts';
import { WindowFocus } from '../infrastructure/browser/WindowFocus.ts';
import { DatabaseShelf } from '../infrastructure/storage/DatabaseShelf.ts';
import { LocalShelf } from '../infrastructure/storage/LocalShelf.ts';
import { Appearance } from '../presentation/page/Appearance.ts';
import { Hints } from '../presentation/page/Hints.tsx';
import { Page } from '../presentation/page/Page.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { TitleScreen } from '../presentation/screens/TitleScreen.tsx';
import { Listener } from './Listener.ts';

/** The first screens and the browser around them: all that the title needs. */
export const pageModule = new ContainerModule(({ bind }) => {
  bind(Frames).to(AnimationFrames);
  bind(Seeds).to(RandomSeeds);
  bind(Display).to(StageDisplay);
  bind(Shelf).to(LocalShelf);
  bind(SharedShelf).to(DatabaseShelf);
  bind(Updates).to(OfflineCache);

  bind(Page).toSelf();
  bind(Hints).toSelf();
  bind(Screen).to(TitleScreen);
  for (const listener of [Appearance, AddressBar, WindowFocus]) bind(Listener).to(listener);
});
