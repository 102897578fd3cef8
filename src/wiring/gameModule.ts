import { ContainerModule } from 'inversify';
import { Display } from '../application/display/Display.ts';
import { ImportFiles } from '../application/files/ImportFiles.ts';
import { ControlLabels } from '../application/input/ControlLabels.ts';
import { InputSystem } from '../application/input/InputSystem.ts';
import { FeatureLoader } from '../application/navigation/FeatureLoader.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { CoachOffer, CoachOfferRepository } from '../application/settings/CoachOffer.ts';
import { LastSetup, LastSetupRepository } from '../application/settings/LastSetup.ts';
import { Settings, SettingsRepository } from '../application/settings/Settings.ts';
import { ArenaCatalog } from '../application/setup/ArenaCatalog.ts';
import { bindPlain } from './factories.ts';

/** The application services that the title needs. They carry no decorators and do not know about the container. */
export const gameModule = new ContainerModule(({ bind }) => {
  bindPlain(bind, Router, []);
  bindPlain(bind, Notices, []);
  bindPlain(bind, CurrentSession, [Router, FeatureLoader]);
  bindPlain(bind, ArenaCatalog, []);
  bindPlain(bind, ImportFiles, [FeatureLoader, CurrentSession]);

  bindPlain(bind, InputSystem, [Display]);
  bindPlain(bind, ControlLabels, []);

  bindPlain(bind, Settings, [SettingsRepository, Notices, Display]);
  bindPlain(bind, LastSetup, [LastSetupRepository, Notices]);
  bindPlain(bind, CoachOffer, [CoachOfferRepository, Notices, Router]);
});
