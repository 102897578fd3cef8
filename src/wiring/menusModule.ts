import { ContainerModule } from 'inversify';
import { Router } from '../application/navigation/Router.ts';
import { ControlCommands } from '../application/session/ControlCommands.ts';
import { Settings } from '../application/settings/Settings.ts';
import { RecordsScreen } from '../presentation/career/RecordsScreen.tsx';
import { SetupScreen } from '../presentation/menus/SetupScreen.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { ControlsScreen } from '../presentation/settings/ControlsScreen.tsx';
import { Rebinder } from '../presentation/settings/Rebinder.ts';
import { SettingsScreen } from '../presentation/settings/SettingsScreen.tsx';
import { bindPlain } from './factories.ts';

/** The menus that are not needed before a first match. */
export const menusModule = new ContainerModule(({ bind }) => {
  bindPlain(bind, Rebinder, [Settings, ControlCommands, Router]);
  for (const screen of [SetupScreen, SettingsScreen, ControlsScreen, RecordsScreen]) bind(Screen).to(screen);
});
