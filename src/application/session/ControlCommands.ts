import { Signal } from '../../domain/shared/index.ts';
import { includesControl, type Control } from '../input/Control.ts';
import type { InputSystem } from '../input/InputSystem.ts';
import { MENU_KEYMAP, type MenuAction } from '../input/keymap.ts';
import type { Router } from '../navigation/Router.ts';
import type { LastSetup } from '../settings/LastSetup.ts';
import type { Settings } from '../settings/Settings.ts';
import type { CurrentSession } from './CurrentSession.ts';
import type { Command, ScreenCommands } from './Session.ts';

/** Turns a press into a command for the current screen. Moving a paddle is not a command. */
export class ControlCommands {
  readonly menuUsed = new Signal<[action: Exclude<MenuAction, 'back'>]>();
  /** While this is set, presses move paddles and do nothing else. */
  isSuspended = false;
  /** Is asked first about each press. Rebinding uses it to take any key. */
  intercept: (control: Control) => Command | undefined = () => undefined;

  constructor(
    input: InputSystem,
    private readonly router: Router,
    private readonly current: CurrentSession,
    private readonly settings: Settings,
    private readonly lastSetup: LastSetup,
  ) {
    input.pressed.connect((control) => this.isSuspended || this.#commandFor(control)?.());
  }

  /** Whether the game has a use for a control just now. If not, it is left to the browser. */
  handles(control: Control): boolean {
    const isBound = Object.values(this.settings.value.keymap).some((controls) => includesControl(controls, control));
    const isSteering = this.router.screen === 'match' || this.current.isPlaying;
    return (isBound && isSteering) || this.#commandFor(control) !== undefined;
  }

  #commandFor(control: Control): Command | undefined {
    const { keymap } = this.settings.value;
    const { menu = 'all', serve, pause, back } = this.#screenCommands();
    const action = (Object.keys(MENU_KEYMAP) as MenuAction[]).find((name) =>
      includesControl(MENU_KEYMAP[name], control),
    );
    const isForMenu = menu === 'all' || (menu === 'gamepad' && control.device.kind === 'gamepad');
    const backCommand = action === 'back' ? back : undefined;
    const menuCommand = action && action !== 'back' && isForMenu ? () => this.menuUsed.emit(action) : backCommand;

    // One control can have several meanings. On a menu, the menu's comes first.
    return (
      this.intercept(control) ??
      (menu === 'none' ? undefined : menuCommand) ??
      (includesControl(keymap.serve, control) ? serve : undefined) ??
      (includesControl(keymap.pause, control) ? pause : undefined) ??
      backCommand
    );
  }

  #screenCommands(): ScreenCommands {
    const { router, lastSetup } = this;
    const { session } = this.current;
    if (session?.screens.includes(router.screen)) return session.commands;
    if (router.screen !== 'title') return { back: () => router.goBack() };
    return { serve: () => router.openMatch({ setup: lastSetup.value, startsAtOnce: true }) };
  }
}
