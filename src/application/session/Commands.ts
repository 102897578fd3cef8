import { Key, Status } from '../../domain/game/index.ts';
import { Signal } from '../../domain/shared/index.ts';
import type { Control, InputSystem } from '../input/InputSystem.ts';
import type { Router } from '../navigation/Router.ts';
import { MENU_KEYMAP, padOf, type MenuAction } from '../settings/keymap.ts';
import type { LastSetup } from '../settings/LastSetup.ts';
import type { Settings } from '../settings/Settings.ts';
import type { MatchHost } from './MatchHost.ts';

type Command = () => void;

/** Decides what a press means, apart from moving a paddle. One press does one thing, by the screen it came on. */
export class Commands {
  readonly menuUsed = new Signal<[action: Exclude<MenuAction, 'back'>]>();
  /** On a screen with a play button of its own. */
  readonly playToggled = new Signal();
  /** A gamepad cannot reach a button while its stick is steering, so B answers a question about leaving. */
  readonly leaveConfirmed = new Signal();
  /** While this is set, presses move paddles and do nothing else. */
  isSuspended = false;
  /** Has the first say on what a press means. Rebinding uses it to take any key. */
  intercept: (control: Control) => (() => void) | undefined = () => undefined;

  constructor(
    input: InputSystem,
    private readonly router: Router,
    private readonly host: MatchHost,
    private readonly settings: Settings,
    private readonly lastSetup: LastSetup,
  ) {
    input.pressed.connect((control) => this.isSuspended || this.#deedFor(control)?.());
  }

  /** Whether the game has a use for a control just now. If not, it belongs to the browser. */
  takes(control: Control): boolean {
    const isBound = Object.values(this.settings.value.keymap).some((controls) => controls.includes(control));
    const isSteering = this.router.current === 'match' || this.host.isPlaying;
    return (isBound && isSteering) || this.#deedFor(control) !== undefined;
  }

  /** One step nearer the title, from anywhere. */
  goBack(): void {
    if (this.router.current === 'match') this.host.pause();
    else if (this.router.current === 'pause') this.host.leave();
    else this.#deedFor(Key.Escape)?.();
  }

  #deedFor(control: Control): Command | undefined {
    const intercepted = this.intercept(control);
    if (intercepted) return intercepted;

    const { host, router } = this;
    const isServe = this.settings.value.keymap.serve.includes(control);
    const isPause = this.settings.value.keymap.pause.includes(control);
    const ifServe = (deed: Command): Command | undefined => (isServe ? deed : undefined);
    const togglePlay = (): void => this.playToggled.emit();

    switch (router.current) {
      case 'match':
        if (isServe && host.match?.game.status === Status.Start) return () => host.start();
        return isPause ? () => host.pause() : undefined;
      case 'pause':
        return this.#inMenu(control, () => host.resume()) ?? (isServe || isPause ? () => host.resume() : undefined);
      case 'title':
        return this.#inMenu(control) ?? ifServe(() => host.play(this.lastSetup.value));
      case 'gameOver':
        return this.#inMenu(control, () => host.leave()) ?? ifServe(() => host.rematch());
      case 'replay':
        return this.#inMenu(control, () => router.goBack()) ?? (isPause ? togglePlay : undefined);
      case 'coach': {
        const menuDeed = host.isPlaying ? undefined : this.#inMenu(control, togglePlay);
        return menuDeed ?? (isPause ? togglePlay : undefined);
      }
      case 'room':
        return this.#inMenu(control, () => router.goBack()) ?? ifServe(togglePlay);
      case 'onlineMatch':
        if (isPause) return togglePlay;
        return MENU_KEYMAP.back.includes(control) ? () => this.leaveConfirmed.emit() : undefined;
      case 'lab': {
        const isBack = MENU_KEYMAP.back.includes(control);
        // While the match runs, arrows and sticks steer. While it is paused, arrows are left to the page.
        const worksMenu = !host.isPlaying && (isBack || padOf(control) !== undefined);
        const menuDeed = worksMenu ? this.#inMenu(control, () => router.goBack()) : undefined;
        return menuDeed ?? (isServe || isPause || isBack ? togglePlay : undefined);
      }
      default:
        return this.#inMenu(control, () => router.goBack());
    }
  }

  #inMenu(control: Control, goBack?: Command): Command | undefined {
    const action = (Object.keys(MENU_KEYMAP) as MenuAction[]).find((name) => MENU_KEYMAP[name].includes(control));
    if (action === 'back') return goBack;
    return action && (() => this.menuUsed.emit(action));
  }
}
