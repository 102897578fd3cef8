import { ContainerModule } from 'inversify';
import { Display } from '../application/display/Display.ts';
import { DroppedFiles } from '../application/files/DroppedFiles.ts';
import { ControlLabels } from '../application/input/ControlLabels.ts';
import { InputSystem } from '../application/input/InputSystem.ts';
import { Features } from '../application/navigation/Features.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { CoachOffer, CoachOfferRepository } from '../application/settings/CoachOffer.ts';
import { LastSetup, LastSetupRepository } from '../application/settings/LastSetup.ts';
import { Settings, SettingsRepository } from '../application/settings/Settings.ts';
import { ArenaCatalog } from '../application/setup/ArenaCatalog.ts';
import { plain } from './factories.ts';

/** The application services that the title needs. They carry no decorators and do not know about the container. */
export const gameModule = new ContainerModule(({ bind }) => {
  bind(Router).toResolvedValue(plain(Router));
  bind(Notices).toResolvedValue(plain(Notices));
  bind(CurrentSession).toResolvedValue(plain(CurrentSession), [Router, Features]);
  bind(ArenaCatalog).toResolvedValue(plain(ArenaCatalog));
  bind(DroppedFiles).toResolvedValue(plain(DroppedFiles), [Features]);

  bind(InputSystem).toResolvedValue(plain(InputSystem), [Display]);
  bind(ControlLabels).toResolvedValue(plain(ControlLabels));

  bind(Settings).toResolvedValue(plain(Settings), [SettingsRepository, Notices, Display]);
  bind(LastSetup).toResolvedValue(plain(LastSetup), [LastSetupRepository, Notices]);
  bind(CoachOffer).toResolvedValue(plain(CoachOffer), [CoachOfferRepository, Notices, Router]);
});
