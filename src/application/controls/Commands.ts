import type { MatchHost } from '../match/MatchHost.ts';
import { DEFAULT_SETUP } from '../match/MatchSetup.ts';
import type { ScreenFlow } from '../screens/ScreenFlow.ts';
import { InputHandler } from './InputHandler.ts';
import type { Control, InputSystem } from './InputSystem.ts';
import { KEYMAP, type Command } from './keymap.ts';

/** What serve and pause mean on each screen. */
export class Commands {
  constructor(
    input: InputSystem,
    private readonly screens: ScreenFlow,
    private readonly host: MatchHost,
  ) {
    const actions = new InputHandler(input, (command: Command) => KEYMAP.commands[command]);
    actions.onPress('serve', () => this.#serve());
    actions.onPress('pause', () => this.#togglePause());
  }

  /** Whether the game has a use for a control just now. If not, it belongs to the browser. */
  takes(control: Control): boolean {
    const controls: Control[] = [KEYMAP.left, KEYMAP.right, KEYMAP.commands].flatMap(
      (actions: Record<string, readonly Control[]>) => Object.values(actions).flat(),
    );
    return this.screens.current === 'match' && controls.includes(control);
  }

  #serve(): void {
    const screen = this.screens.current;
    if (screen === 'title') this.host.play(DEFAULT_SETUP);
    else if (screen === 'match') this.host.start();
    else if (screen === 'pause') this.host.resume();
    else if (screen === 'gameOver') this.host.rematch();
  }

  #togglePause(): void {
    if (this.screens.current === 'pause') this.host.resume();
    else this.host.pause();
  }
}
