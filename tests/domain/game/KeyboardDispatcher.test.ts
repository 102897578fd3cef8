import { Key, KeyboardDispatcher } from '../../../src/domain/game/index.ts';

it('tells each keyboard listener in turn, and says when each has heard', () => {
  const dispatcher = new KeyboardDispatcher();
  const steps = [];
  const [leave] = ['first', 'second'].map((name) =>
    dispatcher.addListener({ name, onKeyboard: ({ key }) => steps.push(`${name} ${key}`) }),
  );
  dispatcher.heard.connect(({ name }) => steps.push(`${name} has heard`));

  dispatcher.dispatch({ key: Key.W, isDown: true });
  leave();
  dispatcher.dispatch({ key: Key.Up, isDown: true });

  expect(steps).toEqual([
    'first KeyW',
    'first has heard',
    'second KeyW',
    'second has heard',
    'second ArrowUp',
    'second has heard',
  ]);
});

it("names keys by their place, in the browser's own codes", () => {
  expect(Object.values(Key).join(' ')).toBe(
    'KeyW KeyA KeyS KeyD KeyP ArrowUp ArrowDown ArrowLeft ArrowRight Space Escape',
  );
});
