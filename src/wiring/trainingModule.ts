import { ContainerModule } from 'inversify';
import { Campaign } from '../application/career/Campaign.ts';
import { Coach } from '../application/career/coach/Coach.ts';
import { PracticeSession } from '../application/career/coach/PracticeSession.ts';
import { Progress } from '../application/career/Progress.ts';
import { HumanControls } from '../application/input/HumanControls.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { LocalSession } from '../application/session/LocalSession.ts';
import { SeedSource } from '../application/session/SeedSource.ts';
import { Settings } from '../application/settings/Settings.ts';
import { TransactionalStore } from '../application/storage/KeyValueStore.ts';
import { CoachScreen } from '../presentation/career/CoachScreen.tsx';
import { TrainingScreen } from '../presentation/career/TrainingScreen.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { loading, plain } from './plain.ts';

export const trainingModule = new ContainerModule(({ bind }) => {
  bind(Progress).toResolvedValue(plain(Progress), [TransactionalStore, Notices]).onActivation(loading);
  bind(Campaign).toResolvedValue(plain(Campaign), [Router, LocalSession, Progress]);
  bind(PracticeSession).toResolvedValue(plain(PracticeSession), [CurrentSession, Router, HumanControls, Settings]);
  bind(Coach).toResolvedValue(plain(Coach), [PracticeSession, Router, Settings, SeedSource, Progress, Campaign]);
  for (const screen of [TrainingScreen, CoachScreen]) bind(Screen).to(screen);
});
