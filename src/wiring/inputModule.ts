import { ContainerModule } from 'inversify';
import { InputSystem } from '../application/input/InputSystem.ts';
import { Features } from '../application/navigation/Features.ts';
import { Router } from '../application/navigation/Router.ts';
import { Commands } from '../application/session/Commands.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { LastSetup } from '../application/settings/LastSetup.ts';
import { Settings } from '../application/settings/Settings.ts';
import { KeyboardDispatcher } from '../domain/game/index.ts';
import { KeyboardLayout } from '../infrastructure/browser/KeyboardLayout.ts';
import { PointerEvents } from '../infrastructure/browser/PointerEvents.ts';
import { WindowFocus } from '../infrastructure/browser/WindowFocus.ts';
import { GamepadDetector } from '../infrastructure/gamepad/GamepadDetector.ts';
import { PhaserKeyboard } from '../infrastructure/phaser/PhaserKeyboard.ts';
import { AccidentalPressGuard } from '../presentation/page/AccidentalPressGuard.ts';
import { MenuNavigator } from '../presentation/page/MenuNavigator.ts';
import { bindPlain } from './factories.ts';
import { Listener } from './Listener.ts';

/** The keyboard and pointers, and what a press means. It loads with the court. */
export const inputModule = new ContainerModule(({ bind }) => {
  bind(KeyboardDispatcher).toResolvedValue(dispatcherFor, [InputSystem]);
  bindPlain(bind, Commands, [InputSystem, Router, CurrentSession, Settings, LastSetup]);
  bindPlain(bind, GamepadDetector, [Features]);
  bind(Listener).toService(GamepadDetector);
  for (const listener of [
    KeyboardLayout,
    PhaserKeyboard,
    PointerEvents,
    WindowFocus,
    MenuNavigator,
    AccidentalPressGuard,
  ]) {
    bind(Listener).to(listener);
  }
});

function dispatcherFor(input: InputSystem): KeyboardDispatcher {
  const dispatcher = new KeyboardDispatcher();
  dispatcher.addListener(input);
  return dispatcher;
}
