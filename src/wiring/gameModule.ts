import { ContainerModule } from 'inversify';
import { ArenaCatalog } from '../application/arena/ArenaCatalog.ts';
import { Display } from '../application/display/Display.ts';
import { DroppedFiles } from '../application/files/DroppedFiles.ts';
import { HumanControls } from '../application/input/HumanControls.ts';
import { InputSystem } from '../application/input/InputSystem.ts';
import { KeyLabels } from '../application/input/KeyLabels.ts';
import { LastDevice } from '../application/input/LastDevice.ts';
import { Pointers } from '../application/input/Pointers.ts';
import { Features } from '../application/navigation/Features.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { FrameScheduler } from '../application/session/FrameScheduler.ts';
import { MatchHost } from '../application/session/MatchHost.ts';
import { SeedSource } from '../application/session/SeedSource.ts';
import { CoachOffer } from '../application/settings/CoachOffer.ts';
import { LastSetup } from '../application/settings/LastSetup.ts';
import { Settings } from '../application/settings/Settings.ts';
import { KeyValueStore } from '../application/storage/KeyValueStore.ts';
import { plain } from './plain.ts';

/** The heart of the application. Its classes carry no decorators and do not know about the container. */
export const gameModule = new ContainerModule(({ bind }) => {
  bind(Router).toResolvedValue(plain(Router));
  bind(Notices).toResolvedValue(plain(Notices));
  bind(MatchHost).toResolvedValue(plain(MatchHost), [
    Router,
    HumanControls,
    Settings,
    FrameScheduler,
    SeedSource,
    ArenaCatalog,
  ]);
  bind(ArenaCatalog).toResolvedValue(plain(ArenaCatalog));
  bind(DroppedFiles).toResolvedValue(plain(DroppedFiles), [Features]);

  bind(InputSystem).toResolvedValue(plain(InputSystem));
  bind(Pointers).toResolvedValue(plain(Pointers), [Display]);
  bind(HumanControls).toResolvedValue(plain(HumanControls), [InputSystem, Pointers, Settings, Display]);
  bind(KeyLabels).toResolvedValue(plain(KeyLabels));
  bind(LastDevice).toResolvedValue(plain(LastDevice), [InputSystem, Display]);

  bind(Settings).toResolvedValue(plain(Settings), [KeyValueStore, Notices, Display]);
  bind(LastSetup).toResolvedValue(plain(LastSetup), [KeyValueStore, Notices]);
  bind(CoachOffer).toResolvedValue(plain(CoachOffer), [KeyValueStore, Notices, Router]);
});
