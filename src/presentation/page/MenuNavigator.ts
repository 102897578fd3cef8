import { inject, injectable } from 'inversify';
import type { Direction } from '../../application/input/keymap.ts';
import { ControlCommands } from '../../application/session/ControlCommands.ts';

const FOCUSABLE = 'button, input:checked, input[type=range], input[type=text]';

/** A menu with one button has nowhere for the focus to go, and may still be taller than the screen. */
const SCROLL_PIXELS = 80;

/** Moves the focus through any menu with arrows, sticks and d-pads, by the positions of its controls on the screen. */
@injectable()
export class MenuNavigator {
  constructor(@inject(ControlCommands) commands: ControlCommands) {
    commands.menuUsed.connect((action) => {
      const dialog = document.querySelector('dialog[open]');
      const menu = dialog ?? document.querySelector('.screen');
      const parts = dialog ? [dialog] : [menu, document.querySelector('.notices')];
      const controls = parts.flatMap((part) => [...(part?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])]);
      const focused = document.activeElement;

      if (!(focused instanceof HTMLElement) || !focused.matches('button, input')) controls[0]?.focus();
      else if (action === 'confirm') focused.click();
      else if (controls.length === 1 && !isSideways(action))
        menu?.scrollBy(0, action === 'up' ? -SCROLL_PIXELS : SCROLL_PIXELS);
      else if (focused instanceof HTMLInputElement && isSideways(action)) adjust(focused, action === 'left' ? -1 : 1);
      else nextControl(focused, controls, action)?.focus();
    });
  }
}

function isSideways(direction: Direction): boolean {
  return direction === 'left' || direction === 'right';
}

function adjust(input: HTMLInputElement, step: number): void {
  if (input.type === 'range') {
    input.stepUp(step * Number(input.dataset.stride ?? 1));
    input.dispatchEvent(new Event('input'));
    return;
  }
  const options = [...document.getElementsByName(input.name)];
  const option = options[options.indexOf(input) + step];
  option?.focus();
  option?.click();
}

/** Sideways, the neighbour on the same line. Up or down, the nearest control on the next line, wrapping round. */
function nextControl(from: HTMLElement, controls: HTMLElement[], direction: Direction): HTMLElement | undefined {
  const ordered = direction === 'up' || direction === 'left' ? controls.toReversed() : controls;
  const index = ordered.indexOf(from);
  const ahead = [...ordered.slice(index + 1), ...ordered.slice(0, index)];
  if (isSideways(direction)) return ordered.slice(index + 1, index + 2).find((control) => shareLine(control, from));

  // A line is a run of controls that follow one another. Controls level with them in another column are not on it.
  const endOfLine = (begin: number, control: HTMLElement): number =>
    [...ahead, undefined].findIndex((other, position) => position >= begin && !(other && shareLine(other, control)));
  const start = endOfLine(0, from);
  const first = ahead[start];
  if (!first) return ahead[0];
  const lineUpWith = from instanceof HTMLInputElement ? 0 : boxOf(from).left;
  const offset = (control: HTMLElement): number => Math.abs(boxOf(control).left - lineUpWith);
  return ahead.slice(start, endOfLine(start, first)).toSorted((a, b) => offset(a) - offset(b))[0];
}

/** Inputs never share a line, since left and right change them and could not leave them. */
function shareLine(a: HTMLElement, b: HTMLElement): boolean {
  if (a instanceof HTMLInputElement || b instanceof HTMLInputElement) return a === b;
  // A form's buttons stick to its bottom edge, over whatever scrolls beneath.
  return (
    a.closest('.button-row') === b.closest('.button-row') &&
    boxOf(a).top < boxOf(b).bottom &&
    boxOf(b).top < boxOf(a).bottom
  );
}

function boxOf(element: HTMLElement): DOMRect {
  return element.getBoundingClientRect();
}
