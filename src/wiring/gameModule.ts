import { ContainerModule } from 'inversify';
import { Commands } from '../application/controls/Commands.ts';
import { Humans } from '../application/controls/Humans.ts';
import { InputSystem } from '../application/controls/InputSystem.ts';
import { KeyLabels } from '../application/controls/KeyLabels.ts';
import { Frames } from '../application/match/Frames.ts';
import { MatchHost } from '../application/match/MatchHost.ts';
import { Seeds } from '../application/match/Seeds.ts';
import { Notices } from '../application/screens/Notices.ts';
import { ScreenFlow } from '../application/screens/ScreenFlow.ts';
import { KeyboardDispatcher } from '../domain/keyboard/KeyboardDispatcher.ts';
import { plain } from './plain.ts';

/** The domain and the application. Their classes carry no decorators and do not know about the container. */
export const gameModule = new ContainerModule(({ bind }) => {
  bind(ScreenFlow).toResolvedValue(plain(ScreenFlow));
  bind(Notices).toResolvedValue(plain(Notices), [ScreenFlow]);
  bind(KeyLabels).toResolvedValue(plain(KeyLabels));
  bind(InputSystem).toResolvedValue(plain(InputSystem));
  bind(Humans).toResolvedValue(plain(Humans), [InputSystem]);
  bind(MatchHost).toResolvedValue(plain(MatchHost), [ScreenFlow, Humans, Frames, Seeds]);
  bind(Commands).toResolvedValue(plain(Commands), [InputSystem, ScreenFlow, MatchHost]);

  bind(KeyboardDispatcher).toResolvedValue(
    (input: InputSystem) => {
      const dispatcher = new KeyboardDispatcher();
      dispatcher.addListener(input);
      return dispatcher;
    },
    [InputSystem],
  );
});
