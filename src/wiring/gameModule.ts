import { ContainerModule } from 'inversify';
import { Arenas } from '../application/arenas/Arenas.ts';
import { Humans } from '../application/controls/Humans.ts';
import { InputSystem } from '../application/controls/InputSystem.ts';
import { KeyLabels } from '../application/controls/KeyLabels.ts';
import { LastDevice } from '../application/controls/LastDevice.ts';
import { Pointers } from '../application/controls/Pointers.ts';
import { Display } from '../application/court/Display.ts';
import { DroppedFiles } from '../application/files/DroppedFiles.ts';
import { Frames } from '../application/match/Frames.ts';
import { MatchHost } from '../application/match/MatchHost.ts';
import { Seeds } from '../application/match/Seeds.ts';
import { LastSetup } from '../application/memory/LastSetup.ts';
import { Settings } from '../application/memory/Settings.ts';
import { Shelf } from '../application/memory/Shelf.ts';
import { Welcome } from '../application/memory/Welcome.ts';
import { Features } from '../application/screens/Features.ts';
import { Notices } from '../application/screens/Notices.ts';
import { ScreenFlow } from '../application/screens/ScreenFlow.ts';
import { plain } from './plain.ts';

/** The heart of the application. Its classes carry no decorators and do not know about the container. */
export const gameModule = new ContainerModule(({ bind }) => {
  bind(ScreenFlow).toResolvedValue(plain(ScreenFlow));
  bind(Notices).toResolvedValue(plain(Notices));
  bind(MatchHost).toResolvedValue(plain(MatchHost), [ScreenFlow, Humans, Settings, Frames, Seeds, Arenas]);
  bind(Arenas).toResolvedValue(plain(Arenas));
  bind(DroppedFiles).toResolvedValue(plain(DroppedFiles), [Features]);

  bind(InputSystem).toResolvedValue(plain(InputSystem));
  bind(Pointers).toResolvedValue(plain(Pointers), [Display]);
  bind(Humans).toResolvedValue(plain(Humans), [InputSystem, Pointers, Settings, Display]);
  bind(KeyLabels).toResolvedValue(plain(KeyLabels));
  bind(LastDevice).toResolvedValue(plain(LastDevice), [InputSystem, Display]);

  bind(Settings).toResolvedValue(plain(Settings), [Shelf, Notices, Display]);
  bind(LastSetup).toResolvedValue(plain(LastSetup), [Shelf, Notices]);
  bind(Welcome).toResolvedValue(plain(Welcome), [Shelf, Notices, ScreenFlow]);
});
