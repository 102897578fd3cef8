import { inject, injectable } from 'inversify';
import { Commands } from '../../application/controls/Commands.ts';
import { InputSystem } from '../../application/controls/InputSystem.ts';
import { LastDevice } from '../../application/controls/LastDevice.ts';
import { Frames } from '../../application/match/Frames.ts';
import { MatchHost } from '../../application/match/MatchHost.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import type { Point } from '../../domain/geometry/Point.ts';

const CONTROLS = 'button:not([data-part-of-court]), label';

/** The style sheet takes an element with this attribute out of a pointer's reach. */
const GUARDED = 'data-guarded';

/** The second half of a double tap lands within this time and distance of the first. */
const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 20;
const DOUBLE_KEY_MS = 300;

/** How long a player takes to see that play has ended, and to stop pressing. */
const REACTION_MS = 800;

/**
 * A control that has just appeared ignores the tail of the gesture before it: the second half of a double press,
 * or a press that was meant for a match that has just ended.
 */
@injectable()
export class PressGuard {
  readonly #page = document.querySelector('#page')!;
  /** Where a pointer was last lifted, or the key that was pressed since. */
  #source: Point | string = '';
  /** The control that was last pressed, while a second press would make it a double one. */
  #pressed: Element | undefined;
  /** Play went on in the last frame, and the player has not stopped it since. */
  #wasPlaying = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(Commands) private readonly commands: Commands,
    @inject(ScreenFlow) private readonly screens: ScreenFlow,
    @inject(LastDevice) private readonly lastDevice: LastDevice,
    @inject(InputSystem) input: InputSystem,
    @inject(Frames) frames: Frames,
  ) {
    frames.due.connect(() => (this.#wasPlaying = host.isPlaying));
    input.pressed.connect(() => (this.#wasPlaying &&= host.isPlaying));
    host.interrupted.connect(() => (this.#wasPlaying = false));

    addEventListener('pointerup', ({ x, y }) => (this.#source = { x, y }), true);
    addEventListener('keydown', (event) => this.#onKey(event), true);
    addEventListener('click', (event) => this.#onClick(event), true);
    // A click that passes through a guarded control would select the text behind it, and drop the focus.
    addEventListener('mousedown', (event) => {
      if (document.querySelector(`[${GUARDED}]`) && !closest(event, 'input')) event.preventDefault();
    });
    new MutationObserver(() => this.#onPageChange()).observe(this.#page, { childList: true, subtree: true });
  }

  #onKey(event: KeyboardEvent): void {
    if (this.#pressed && event.code !== this.#source) this.#release();
    this.#source = event.code;
    // Space clicks as it comes up, which may be after the guard has ended.
    if (event.code === 'Space' && closest(event, `[${GUARDED}]`)) event.preventDefault();
  }

  /** Keys and gamepads press a button by a click too. */
  #onClick(event: MouseEvent): void {
    if (closest(event, `[${GUARDED}]`)) {
      event.preventDefault();
      return event.stopPropagation();
    }
    const control = closest(event, CONTROLS);
    // Pressing A again at once is how gamepad players hurry through menus, whose first button is always harmless.
    if (!control || this.lastDevice.device === 'gamepad') return;
    this.#guardFor(typeof this.#source === 'string' ? DOUBLE_KEY_MS : DOUBLE_TAP_MS);
    [this.#pressed, this.#wasPlaying] = [control, false];
  }

  #onPageChange(): void {
    if (this.#wasPlaying && !this.host.isPlaying && this.screens.current !== 'pause') {
      this.#guardFor(REACTION_MS);
      this.#page.toggleAttribute(GUARDED, true);
      // Where the court is still on show, a command can only pause.
      this.commands.isSuspended = !this.screens.isLive;
    }
    this.#wasPlaying &&= this.host.isPlaying;
    if (!this.#pressed) return;

    const source = this.#source;
    const isInReach = (control: Element, margin = DOUBLE_TAP_PIXELS): boolean =>
      typeof source === 'string' ? control === document.activeElement : isNear(control, source, margin);
    if (isInReach(this.#pressed, 0)) return;
    for (const control of this.#page.querySelectorAll(CONTROLS))
      control.toggleAttribute(GUARDED, control !== this.#pressed && isInReach(control));
  }

  #guardFor(ms: number): void {
    this.#release();
    this.#timer = setTimeout(() => this.#release(), ms);
  }

  #release(): void {
    clearTimeout(this.#timer);
    for (const element of document.querySelectorAll(`[${GUARDED}]`)) element.removeAttribute(GUARDED);
    this.#pressed = undefined;
    this.commands.isSuspended = false;
  }
}

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function isNear(control: Element, { x, y }: Point, margin: number): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) < margin;
}
