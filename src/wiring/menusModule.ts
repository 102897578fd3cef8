import { ContainerModule } from 'inversify';
import { ControlsScreen } from '../presentation/menus/ControlsScreen.tsx';
import { RecordsScreen } from '../presentation/menus/RecordsScreen.tsx';
import { SettingsScreen } from '../presentation/menus/SettingsScreen.tsx';
import { SetupScreen } from '../presentation/menus/SetupScreen.tsx';
import { Screen } from '../presentation/page/Screen.ts';

/** The screens that a first match can do without. */
export const menusModule = new ContainerModule(({ bind }) => {
  for (const screen of [SetupScreen, SettingsScreen, ControlsScreen, RecordsScreen]) bind(Screen).to(screen);
});
