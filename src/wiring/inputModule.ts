import { ContainerModule } from 'inversify';
import { InputSystem } from '../application/input/InputSystem.ts';
import { FeatureLoader } from '../application/navigation/FeatureLoader.ts';
import { Router } from '../application/navigation/Router.ts';
import { ControlCommands } from '../application/session/ControlCommands.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { LastSetup } from '../application/settings/LastSetup.ts';
import { Settings } from '../application/settings/Settings.ts';
import { KeyboardDispatcher } from '../domain/game/index.ts';
import { KeyboardLayout } from '../infrastructure/browser/KeyboardLayout.ts';
import { PauseOnBlur } from '../infrastructure/browser/PauseOnBlur.ts';
import { PointerEvents } from '../infrastructure/browser/PointerEvents.ts';
import { GamepadDetector } from '../infrastructure/gamepad/GamepadDetector.ts';
import { PhaserKeyboard } from '../infrastructure/phaser/PhaserKeyboard.ts';
import { AccidentalPressGuard } from '../presentation/page/AccidentalPressGuard.ts';
import { MenuNavigator } from '../presentation/page/MenuNavigator.ts';
import { EagerService } from './EagerService.ts';
import { bindPlain } from './factories.ts';

/** The keyboard and pointers, and what a press means. It loads with the court. */
export const inputModule = new ContainerModule(({ bind }) => {
  bind(KeyboardDispatcher).toResolvedValue(dispatcherFor, [InputSystem]);
  bindPlain(bind, ControlCommands, [InputSystem, Router, CurrentSession, Settings, LastSetup]);
  bindPlain(bind, GamepadDetector, [FeatureLoader]);
  bind(EagerService).toService(GamepadDetector);
  for (const adapter of [KeyboardLayout, PhaserKeyboard, PointerEvents, PauseOnBlur]) bind(EagerService).to(adapter);
  for (const listener of [MenuNavigator, AccidentalPressGuard]) bind(EagerService).to(listener);
});

function dispatcherFor(input: InputSystem): KeyboardDispatcher {
  const dispatcher = new KeyboardDispatcher();
  dispatcher.addListener(input);
  return dispatcher;
}
