import { KeyboardDispatcher } from '../../src/domain/game/index.ts';
import { anApp } from '../../tests/support/anApp.ts';
import { HOLD_MS, TerminalKeyboard } from './TerminalKeyboard.ts';

/** A string is a keypress, and a number is that many milliseconds going by. */
function dispatchedAfter(...steps) {
  const dispatched = [];
  const dispatcher = new KeyboardDispatcher();
  dispatcher.addListener({ onKeyboard: ({ key, isDown }) => dispatched.push(`${key} ${isDown ? 'down' : 'up'}`) });
  const keyboard = new TerminalKeyboard(dispatcher);
  for (const step of steps) {
    if (typeof step === 'string') keyboard.onKeypress(step);
    else keyboard.runFrame(step);
  }
  return dispatched;
}

it("translates Node's key names into the game's", () => {
  const pressed = ['w', 's', 'p', 'up', 'down', 'space', 'escape'].flatMap((name) => dispatchedAfter(name));

  expect(pressed).toEqual(
    ['KeyW', 'KeyS', 'KeyP', 'ArrowUp', 'ArrowDown', 'Space', 'Escape'].map((key) => `${key} down`),
  );
});

it('ignores keys that the game does not use', () => {
  expect(dispatchedAfter('x', 'f5', HOLD_MS)).toEqual([]);
});

it('releases a key once, when it has not been sent for HOLD_MS', () => {
  expect(dispatchedAfter('w', HOLD_MS - 1)).toEqual(['KeyW down']);
  expect(dispatchedAfter('w', HOLD_MS - 1, 1, HOLD_MS)).toEqual(['KeyW down', 'KeyW up']);
});

it('treats a repeating key as held', () => {
  expect(dispatchedAfter('w', HOLD_MS - 1, 'w', HOLD_MS - 1, 'w')).toEqual(['KeyW down']);
});

it('releases one key when another is pressed', () => {
  expect(dispatchedAfter('w', 's')).toEqual(['KeyW down', 'KeyW up', 'KeyS down']);
});

it('starts a real match from the title screen, and moves the paddle', () => {
  const table = anApp();
  const dispatcher = new KeyboardDispatcher();
  dispatcher.addListener(table.input);
  const keyboard = new TerminalKeyboard(dispatcher);

  keyboard.onKeypress('space');
  keyboard.onKeypress('s');
  table.frame(100);

  expect(table.y('left')).toBeGreaterThan(50);
});
