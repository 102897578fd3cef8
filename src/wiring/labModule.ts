import { ContainerModule, type Container } from 'inversify';
import { Humans } from '../application/controls/Humans.ts';
import { EventLog } from '../application/lab/EventLog.ts';
import { Journey } from '../application/lab/Journey.ts';
import { PaddleKeys } from '../application/lab/PaddleKeys.ts';
import { CpuRival, Rival } from '../application/lab/rivals.ts';
import { Wiring } from '../application/lab/Wiring.ts';
import { Workbench } from '../application/lab/Workbench.ts';
import { MatchHost } from '../application/match/MatchHost.ts';
import { Seeds } from '../application/match/Seeds.ts';
import { ScreenFlow } from '../application/screens/ScreenFlow.ts';
import { KeyboardDispatcher } from '../domain/keyboard/KeyboardDispatcher.ts';
import { LabScreen } from '../presentation/lab/LabScreen.tsx';
import { Overlays } from '../presentation/lab/Overlays.ts';
import { Trials } from '../presentation/lab/Trials.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { ContainerWiring } from './ContainerWiring.ts';
import { plain } from './plain.ts';

export function labModuleFor(container: Container): ContainerModule {
  return new ContainerModule(({ bind }) => {
    bind(Wiring).toConstantValue(new ContainerWiring(container));
    bind(Rival).to(CpuRival);
    bind(Workbench).toResolvedValue(plain(Workbench), [MatchHost, Humans, Seeds, Rival, ScreenFlow]);
    bind(PaddleKeys).toResolvedValue(plain(PaddleKeys), [Workbench, Humans]);
    bind(EventLog).toResolvedValue(plain(EventLog), [Workbench, MatchHost, KeyboardDispatcher, PaddleKeys]);
    bind(Journey).toResolvedValue(plain(Journey), [Workbench, MatchHost, KeyboardDispatcher, PaddleKeys]);
    bind(Overlays).toSelf();
    bind(Trials).toSelf();
    bind(Screen).to(LabScreen);
  });
}
