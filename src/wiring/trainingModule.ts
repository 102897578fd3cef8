import { ContainerModule } from 'inversify';
import { Campaign } from '../application/career/Campaign.ts';
import { Coach } from '../application/career/coach/Coach.ts';
import { PracticeSession } from '../application/career/coach/PracticeSession.ts';
import { TrainingService } from '../application/career/TrainingService.ts';
import { HumanControls } from '../application/input/HumanControls.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { LocalSession } from '../application/session/LocalSession.ts';
import { SeedSource } from '../application/session/SeedSource.ts';
import { Settings } from '../application/settings/Settings.ts';
import { EvictionGuard } from '../application/storage/EvictionGuard.ts';
import { TrainingRepository } from '../domain/career/index.ts';
import { trainingFormat } from '../infrastructure/storage/formats/trainingFormat.ts';
import { TransactionalStore } from '../infrastructure/storage/KeyValueStore.ts';
import { CoachScreen } from '../presentation/career/CoachScreen.tsx';
import { TrainingScreen } from '../presentation/career/TrainingScreen.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { jsonRepository, plain, startLoading } from './factories.ts';

export const trainingModule = new ContainerModule(({ bind }) => {
  bind(EvictionGuard).toService(TransactionalStore);
  bind(TrainingRepository).toResolvedValue(jsonRepository(trainingFormat), [TransactionalStore, Notices]);
  bind(TrainingService)
    .toResolvedValue(plain(TrainingService), [TrainingRepository, Notices, EvictionGuard])
    .onActivation(startLoading);
  bind(Campaign).toResolvedValue(plain(Campaign), [LocalSession, Router, TrainingService]);
  bind(PracticeSession).toResolvedValue(plain(PracticeSession), [CurrentSession, Router, HumanControls, Settings]);
  bind(Coach).toResolvedValue(plain(Coach), [PracticeSession, Router, Settings, SeedSource, TrainingService, Campaign]);
  for (const screen of [TrainingScreen, CoachScreen]) bind(Screen).to(screen);
});
