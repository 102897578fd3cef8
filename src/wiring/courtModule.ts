import { ContainerModule } from 'inversify';
import { Records } from '../application/career/Records.ts';
import { Renderer } from '../application/display/Renderer.ts';
import { Resources } from '../application/display/Resources.ts';
import { InputSystem } from '../application/input/InputSystem.ts';
import { Features } from '../application/navigation/Features.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { FirstPoint } from '../application/replay/FirstPoint.ts';
import { Commands } from '../application/session/Commands.ts';
import { MatchHost } from '../application/session/MatchHost.ts';
import { LastSetup } from '../application/settings/LastSetup.ts';
import { Settings } from '../application/settings/Settings.ts';
import { TransactionalStore } from '../application/storage/KeyValueStore.ts';
import { KeyboardDispatcher } from '../domain/game/index.ts';
import { BackButton } from '../infrastructure/browser/BackButton.ts';
import { BrowserPointers } from '../infrastructure/browser/BrowserPointers.ts';
import { FileDrop } from '../infrastructure/browser/FileDrop.ts';
import { KeyboardLayout } from '../infrastructure/browser/KeyboardLayout.ts';
import { Stage } from '../infrastructure/browser/Stage.ts';
import { WakeLock } from '../infrastructure/browser/WakeLock.ts';
import { GamepadDetector } from '../infrastructure/gamepad/GamepadDetector.ts';
import { bootPhaser, CourtScene } from '../infrastructure/phaser/bootPhaser.ts';
import { PhaserKeyboard } from '../infrastructure/phaser/PhaserKeyboard.ts';
import { PhaserRenderer } from '../infrastructure/phaser/PhaserRenderer.ts';
import { CourtPresenter } from '../presentation/court/CourtPresenter.ts';
import { EffectWorld } from '../presentation/effects/EffectWorld.ts';
import { GameOverScreen } from '../presentation/game/GameOverScreen.tsx';
import { MatchScreen } from '../presentation/game/MatchScreen.tsx';
import { PauseScreen } from '../presentation/game/PauseScreen.tsx';
import { Announcer } from '../presentation/page/Announcer.ts';
import { CourtFloor } from '../presentation/page/CourtFloor.tsx';
import { MenuNavigator } from '../presentation/page/MenuNavigator.ts';
import { PlayHints } from '../presentation/page/PlayHints.tsx';
import { PressGuard } from '../presentation/page/PressGuard.ts';
import { Screen } from '../presentation/page/Screen.ts';
import { Listener } from './Listener.ts';
import { loading, plain } from './plain.ts';

/** Phaser, the input devices and all else that a match needs, loaded behind the title screen. */
export const courtModule = new ContainerModule(({ bind }) => {
  bind(CourtScene).toResolvedValue(bootPhaser, [Stage]);
  bind(Renderer).to(PhaserRenderer);
  bind(Resources).toResolvedValue(plain(Resources));
  bind(EffectWorld).toResolvedValue(plain(EffectWorld));
  bind(CourtPresenter).toSelf();
  bind(Listener).toService(CourtPresenter);

  bind(Records).toResolvedValue(plain(Records), [TransactionalStore, Notices, MatchHost]).onActivation(loading);
  bind(PlayHints).toSelf();
  for (const screen of [MatchScreen, PauseScreen, GameOverScreen]) bind(Screen).to(screen);
  bind(Listener).toResolvedValue(plain(FirstPoint), [MatchHost, Features]);

  bind(KeyboardDispatcher).toResolvedValue(dispatcherFor, [InputSystem]);
  bind(Commands).toResolvedValue(plain(Commands), [InputSystem, Router, MatchHost, Settings, LastSetup]);
  bind(GamepadDetector).toResolvedValue(plain(GamepadDetector), [Features]);
  bind(Listener).toService(GamepadDetector);

  for (const listener of [
    KeyboardLayout,
    PhaserKeyboard,
    BrowserPointers,
    MenuNavigator,
    PressGuard,
    CourtFloor,
    Announcer,
    WakeLock,
    FileDrop,
    BackButton,
  ]) {
    bind(Listener).to(listener);
  }
});

function dispatcherFor(input: InputSystem): KeyboardDispatcher {
  const dispatcher = new KeyboardDispatcher();
  dispatcher.addListener(input);
  return dispatcher;
}
