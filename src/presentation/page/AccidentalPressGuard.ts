import { computed } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import { InputSystem } from '../../application/input/InputSystem.ts';
import type { ScreenName } from '../../application/navigation/Route.ts';
import { Router } from '../../application/navigation/Router.ts';
import { ControlCommands } from '../../application/session/ControlCommands.ts';
import { CurrentSession } from '../../application/session/CurrentSession.ts';
import { FrameScheduler } from '../../application/session/FrameScheduler.ts';
import type { Point } from '../../domain/shared/index.ts';

const CONTROLS = 'button:not([data-part-of-court]), label, [data-first-focus]:not(.match, input)';

/** The style sheet turns off pointer events for an element with this attribute. */
const GUARDED = 'data-guarded';

/** The second half of a double tap lands within this time and distance of the first. */
const DOUBLE_TAP_MS = 550;
const DOUBLE_TAP_PIXELS = 20;
const DOUBLE_KEY_MS = 300;

/** How long a player takes to see that play has ended, and to stop pressing. */
const REACTION_MS = 800;

interface Press {
  readonly control: Element;
  readonly screen: ScreenName;
  /** For a press made during play, the controls that were there before it. */
  readonly controlsInPlay?: readonly Element[];
}

/**
 * A control that has just appeared ignores the rest of the previous gesture: the second half of a double press,
 * or a press that was meant for a match that has just ended.
 */
@injectable()
export class AccidentalPressGuard {
  readonly #page = document.querySelector('#page')!;
  /** Where a pointer was last lifted, or the key that was pressed since. */
  #source: Point | string = '';
  /** The last press, while a second would make it a double one. */
  #press: Press | undefined;
  /** Play went on in the last frame, and the player has not stopped it since. */
  #wasPlaying = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    @inject(CurrentSession) private readonly current: CurrentSession,
    @inject(ControlCommands) private readonly commands: ControlCommands,
    @inject(Router) private readonly router: Router,
    @inject(InputSystem) private readonly input: InputSystem,
    @inject(FrameScheduler) frames: FrameScheduler,
  ) {
    frames.due.connect(() => (this.#wasPlaying = current.isPlaying));
    input.pressed.connect(() => (this.#wasPlaying &&= current.isPlaying));
    current.interrupted.connect(() => (this.#wasPlaying = false));
    // A double press of Back would leave the room, and lose the seat.
    let previous = router.screen;
    computed(() => router.screen).subscribe((screen) => {
      const isEnteringRoom = screen === 'room' && previous !== 'room' && previous !== 'onlineMatch';
      previous = screen;
      if (!isEnteringRoom || this.#press) return;
      this.#guardFor(DOUBLE_KEY_MS);
      commands.isSuspended = true;
    });

    addEventListener('pointerup', ({ x, y }) => (this.#source = { x, y }), true);
    addEventListener('keydown', (event) => this.#onKey(event), true);
    addEventListener('click', (event) => this.#onClick(event), true);
    // A click that passes through a guarded control would select the text behind it, and drop the focus.
    addEventListener('mousedown', (event) => {
      if ((this.#press || this.#page.hasAttribute(GUARDED)) && !closest(event, `${CONTROLS}, input, textarea`))
        event.preventDefault();
    });
    new MutationObserver(() => this.#onPageChange()).observe(this.#page, { childList: true, subtree: true });
  }

  #onKey(event: KeyboardEvent): void {
    if (this.#press && event.code !== this.#source) this.#release();
    this.#source = event.code;
    // Space clicks as it comes up, which may be after the guard has ended.
    if (/Space|Enter/.test(event.code)) ignoreIfGuarded(event);
  }

  /** Keys and gamepads press a button by a click too. */
  #onClick(event: MouseEvent): void {
    const control = closest(event, CONTROLS);
    if (ignoreIfGuarded(event) || !control) return;
    if (this.input.lastDevice === 'gamepad') this.#source = '';

    const isTap = typeof this.#source !== 'string';
    const controlsInPlay = isTap && this.current.isPlaying ? this.#controls : undefined;
    this.#guardFor(controlsInPlay ? REACTION_MS : isTap ? DOUBLE_TAP_MS : DOUBLE_KEY_MS);
    this.#press = { control, screen: this.router.screen, controlsInPlay };
    this.#wasPlaying = false;
  }

  #onPageChange(): void {
    if (this.#wasPlaying && !this.current.isPlaying && this.router.screen !== 'pause') {
      this.#guardFor(REACTION_MS);
      this.#page.toggleAttribute(GUARDED, true);
      // Where the court is still visible, a command can only pause.
      this.commands.isSuspended = !this.current.takesInput;
    }
    this.#wasPlaying &&= this.current.isPlaying;
    const press = this.#press;
    if (press)
      for (const control of this.#controls)
        control.toggleAttribute(GUARDED, this.#couldBePressedByAccident(control, press));
  }

  #couldBePressedByAccident(control: Element, press: Press): boolean {
    const source = this.#source;
    if (control === press.control) return false;
    if (typeof source === 'string') {
      // Gamepad players move quickly from screen to screen with A, and a screen's first button is harmless.
      const isGamepadNavigation = this.input.lastDevice === 'gamepad' && this.router.screen !== press.screen;
      return control === document.activeElement && !isGamepadNavigation;
    }
    // The other player may still be steering, anywhere on the screen.
    if (press.controlsInPlay?.includes(control) === false && !control.matches('.primary')) return true;
    return isNear(control, source, DOUBLE_TAP_PIXELS) && !isNear(press.control, source, 0);
  }

  get #controls(): Element[] {
    return [...this.#page.querySelectorAll(CONTROLS)];
  }

  #guardFor(ms: number): void {
    this.#release();
    this.#timer = setTimeout(() => this.#release(), ms);
  }

  #release(): void {
    clearTimeout(this.#timer);
    for (const element of document.querySelectorAll(`[${GUARDED}]`)) element.removeAttribute(GUARDED);
    this.#press = undefined;
    this.commands.isSuspended = false;
  }
}

function ignoreIfGuarded(event: Event): boolean {
  if (!closest(event, `[${GUARDED}]`)) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function isNear(control: Element, { x, y }: Point, margin: number): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) < margin;
}
