import { ContainerModule } from 'inversify';
import { Coach } from '../application/coach/Coach.ts';
import { Ladder } from '../application/coach/Ladder.ts';
import { Progress } from '../application/coach/Progress.ts';
import { Humans } from '../application/controls/Humans.ts';
import { MatchHost } from '../application/match/MatchHost.ts';
import { Seeds } from '../application/match/Seeds.ts';
import { Settings } from '../application/memory/Settings.ts';
import { SharedShelf } from '../application/memory/Shelf.ts';
import { Notices } from '../application/screens/Notices.ts';
import { ScreenFlow } from '../application/screens/ScreenFlow.ts';
import { CoachScreen } from '../presentation/coach/CoachScreen.tsx';
import { TrainingScreen } from '../presentation/coach/TrainingScreen.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { loading, plain } from './plain.ts';

export const coachModule = new ContainerModule(({ bind }) => {
  bind(Progress).toResolvedValue(plain(Progress), [SharedShelf, Notices]).onActivation(loading);
  bind(Ladder).toResolvedValue(plain(Ladder), [MatchHost, Progress]);
  bind(Coach).toResolvedValue(plain(Coach), [MatchHost, ScreenFlow, Humans, Settings, Seeds, Progress, Ladder]);
  for (const screen of [TrainingScreen, CoachScreen]) bind(Screen).to(screen);
});
