import { CampaignService } from '../../src/application/career/CampaignService.ts';
import { Coach } from '../../src/application/career/coach/Coach.ts';
import { PracticeSession } from '../../src/application/career/coach/PracticeSession.ts';
import { TrainingService } from '../../src/application/career/TrainingService.ts';
import { trainingFormat } from '../../src/infrastructure/storage/formats/trainingFormat.ts';
import { JsonRepository } from '../../src/infrastructure/storage/JsonRepository.ts';
import { anApp } from './anApp.ts';
import { aStore } from './aStore.ts';

/** The application with the tutorial, the drills and the campaign loaded. */
export function anAppWithTraining(store = aStore()) {
  const app = anApp({ store });
  const { current, router, humans, settings, seeds, notices, local } = app;
  const service = new TrainingService(new JsonRepository(trainingFormat, store, notices), notices, store);
  const campaign = new CampaignService(local, router, service);
  const session = new PracticeSession(current, router, humans, settings);
  return { ...app, service, campaign, session, coach: new Coach(session, router, settings, seeds, service, campaign) };
}
