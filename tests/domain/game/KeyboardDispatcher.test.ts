import { Key, KeyboardDispatcher } from '../../../src/domain/game/index.ts';

it('calls each keyboard listener in turn, until it disconnects', () => {
  const dispatcher = new KeyboardDispatcher();
  const steps = [];
  const [disconnect] = ['first', 'second'].map((name) =>
    dispatcher.addListener({ onKeyboard: ({ key }) => steps.push(`${name} ${key}`) }),
  );

  dispatcher.dispatch({ key: Key.W, isDown: true });
  disconnect();
  dispatcher.dispatch({ key: Key.Up, isDown: true });

  expect(steps).toEqual(['first KeyW', 'second KeyW', 'second ArrowUp']);
});

it("names keys by their position, in the browser's own codes", () => {
  expect(Object.values(Key).join(' ')).toBe(
    'KeyW KeyA KeyS KeyD KeyP ArrowUp ArrowDown ArrowLeft ArrowRight Space Escape',
  );
});
