import { ContainerModule } from 'inversify';
import { Display } from '../application/court/Display.ts';
import { Frames } from '../application/match/Frames.ts';
import { Seeds } from '../application/match/Seeds.ts';
import { AnimationFrames } from '../infrastructure/browser/AnimationFrames.ts';
import { KeyboardLayout } from '../infrastructure/browser/KeyboardLayout.ts';
import { RandomSeeds } from '../infrastructure/browser/RandomSeeds.ts';
import { StageDisplay } from '../infrastructure/browser/StageDisplay.ts';
import { WindowFocus } from '../infrastructure/browser/WindowFocus.ts';
import { Page } from '../presentation/page/Page.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { GameOverScreen } from '../presentation/screens/GameOverScreen.tsx';
import { MatchScreen } from '../presentation/screens/MatchScreen.tsx';
import { PauseScreen } from '../presentation/screens/PauseScreen.tsx';
import { TitleScreen } from '../presentation/screens/TitleScreen.tsx';
import { PageListener } from './listeners.ts';

/** The screens and the browser around them: all that the title needs. */
export const pageModule = new ContainerModule(({ bind }) => {
  bind(Frames).to(AnimationFrames);
  bind(Seeds).to(RandomSeeds);
  bind(Display).to(StageDisplay);

  bind(Page).toSelf();
  for (const screen of [TitleScreen, MatchScreen, PauseScreen, GameOverScreen]) bind(Screen).to(screen);
  for (const listener of [WindowFocus, KeyboardLayout]) bind(PageListener).to(listener);
});
