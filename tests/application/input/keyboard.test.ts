import { keyControl } from '../../../src/application/input/Control.ts';
import { ControlLabels } from '../../../src/application/input/ControlLabels.ts';
import { PlayerActions } from '../../../src/application/input/PlayerActions.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { anApp, TALL } from '../../support/anApp.ts';
import { changesOf } from '../../support/signals.ts';

describe('the keys', () => {
  it('give two players a paddle each', () => {
    const app = anApp().playing({ right: 'human' });

    app.hold(Key.W);
    app.hold(Key.Down);
    app.frame(100);

    expect([app.y('left'), app.y('right')]).toEqual([-60, 60]);
  });

  it.each([
    ['left', 'Up', Key.W, -60],
    ['left', 'Down', Key.S, 60],
    ['left', 'Left', Key.A, -60],
    ['left', 'Right', Key.D, 60],
    ['right', 'Up', Key.Up, -60],
    ['right', 'Down', Key.Down, 60],
    ['right', 'Left', Key.Left, -60],
    ['right', 'Right', Key.Right, 60],
  ])('on an upright court move the %s paddle %s with %s, as its gamepad does', (side, way, key, y) => {
    for (const control of [key, `Pad${side === 'left' ? 1 : 2}.${way}`]) {
      const app = anApp({ size: TALL }).playing({ right: 'human' });

      app.hold(control);
      app.frame(100);

      expect(app.y(side)).toBe(y);
    }
  });

  it.each([
    ['left', Key.S, { left: 'human', right: 'cpu-1' }],
    ['left', Key.Down, { left: 'human', right: 'cpu-1' }],
    ['right', Key.S, { left: 'cpu-1', right: 'human' }],
  ])('let a lone player on the %s use %s', (side, key, setup) => {
    const app = anApp().playing(setup);

    app.hold(key);
    app.frame(100);

    expect(app.y(side)).toBe(60);
  });

  it('move the paddle for a tap that is over before the frame', () => {
    const app = anApp().playing();

    app.tap(Key.W);
    app.frame(1);
    app.wait(0.5);

    expect(app.y('left')).toBe(-5);
  });

  it.each([30, 60, 144, 240, 500])('show in the very next frame at %i frames a second', (rate) => {
    for (let frames = 1; frames < 8; frames++) {
      const app = anApp().playing();
      for (let frame = 0; frame < frames; frame++) app.frame(1000 / rate);

      app.hold(Key.S);
      app.frame(1000 / rate);

      expect(app.current.match.frame.paddles.left).toBeGreaterThan(0);
    }
  });

  it('never draw the paddle stepping back when a key comes up', () => {
    const app = anApp().playing();
    const drawn = [];

    app.hold(Key.S);
    for (let frame = 0; frame < 20; frame++) {
      if (frame === 9) app.letGo(Key.S);
      app.frame(1000 / 500);
      drawn.push(app.current.match.frame.paddles.left);
    }

    expect(drawn).toEqual(drawn.toSorted((a, b) => a - b));
    expect(drawn.at(-1)).toBe(app.y('left'));
  });

  it('follow the later key while both are down, and the other when it comes up', () => {
    const app = anApp().playing();
    app.hold(Key.W);
    app.frame(100);

    app.hold(Key.S);
    app.frame(100);
    expect(app.y('left')).toBe(0);

    app.letGo(Key.S);
    app.frame(100);
    expect(app.y('left')).toBe(-50);
  });

  it('follow the later key when that is up, too', () => {
    const app = anApp().playing();
    app.hold(Key.S);
    app.frame(100);

    app.hold(Key.W);
    app.frame(100);
    expect(app.y('left')).toBe(0);

    app.letGo(Key.W);
    app.frame(100);
    expect(app.y('left')).toBe(50);
  });

  it('leave the paddle still after a key was released in another window', () => {
    const app = anApp().playing();
    app.hold(Key.S);
    app.frame(100);

    app.current.interrupt();
    app.tap(Key.Space);
    app.wait(2);

    expect(app.current.view().paused).toBe(false);
    expect(app.y('left')).toBe(60);
  });

  it('forget taps made while the game was paused', () => {
    const app = anApp().playing();

    app.tap(Key.P);
    app.tap(Key.S);
    app.tap(Key.P);
    app.wait(2);

    expect(app.y('left')).toBe(0);
  });

  it('do not pause twice when a held key repeats', () => {
    const app = anApp().playing();

    app.hold(Key.Escape);
    app.hold(Key.Escape);

    expect(app.router.screen).toBe('pause');
  });
});

it('an action is just pressed, pressed, just released and idle, a tick apart', () => {
  const { input, hold, letGo } = anApp();
  const actions = new PlayerActions(input, (action) => (action === 'up' ? [keyControl(Key.W)] : [keyControl(Key.S)]));
  const stateAfter = (change, action = 'up') => {
    change();
    return ['justPressed', 'isPressed', 'justReleased'].filter((question) => actions[question](action));
  };

  expect(stateAfter(() => hold(Key.W))).toEqual(['justPressed', 'isPressed']);
  expect(stateAfter(() => input.endTick())).toEqual(['isPressed']);
  expect(stateAfter(() => hold(Key.W), 'down')).toEqual([]);
  expect(stateAfter(() => letGo(Key.W))).toEqual(['justReleased']);
  expect(stateAfter(() => input.endTick())).toEqual([]);
});

describe('key labels', () => {
  it('name a key as a US keyboard does, until they learn the layout', () => {
    const labels = new ControlLabels();
    const keys = [Key.W, Key.Up, Key.Escape, 'ShiftLeft', 'Digit1'];

    expect(keys.map((key) => labels.labelOf(keyControl(key)))).toEqual(['W', 'Up', 'Esc', 'Shift Left', '1']);

    labels.learn(Key.W, 'z');
    labels.learn(Key.Up, 'ArrowUp');
    labels.learn('Digit1', '&');
    expect(keys.map((key) => labels.labelOf(keyControl(key)))).toEqual(['Z', 'Up', 'Esc', 'Shift Left', '1']);
  });

  it('keep a letter that has no one-letter capital, and notify only of a change', () => {
    const labels = new ControlLabels();
    const changed = changesOf(() => labels.labelOf(keyControl('Minus')));

    labels.learn(Key.Space, ' ');
    labels.learn(Key.W, 'w');
    labels.learn('Minus', 'ß');

    expect([labels.labelOf(keyControl('Minus')), changed.length]).toEqual(['ß', 1]);
  });
});
