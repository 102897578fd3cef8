import { ContainerModule } from 'inversify';
import { Commands } from '../application/controls/Commands.ts';
import { Rebinder } from '../application/controls/Rebinder.ts';
import { Settings } from '../application/memory/Settings.ts';
import { ScreenFlow } from '../application/screens/ScreenFlow.ts';
import { ControlsScreen } from '../presentation/menus/ControlsScreen.tsx';
import { RecordsScreen } from '../presentation/menus/RecordsScreen.tsx';
import { SettingsScreen } from '../presentation/menus/SettingsScreen.tsx';
import { SetupScreen } from '../presentation/menus/SetupScreen.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { plain } from './plain.ts';

/** The screens that a first match can do without. */
export const menusModule = new ContainerModule(({ bind }) => {
  bind(Rebinder).toResolvedValue(plain(Rebinder), [Settings, Commands, ScreenFlow]);
  for (const screen of [SetupScreen, SettingsScreen, ControlsScreen, RecordsScreen]) bind(Screen).to(screen);
});
