import { Key } from '../../../src/domain/game/index.ts';
import { anApp } from '../../support/anApp.ts';
import { changesOf } from '../../support/signals.ts';

/** Steers as a camera would: it gives each hand's height, from 0 at the top of its picture to 1 at the bottom. */
function aCameraOn({ input }) {
  const camera = {
    kind: 'camera',
    hands: {},
    targetY: (side, court) => (side in camera.hands ? (camera.hands[side] - 0.5) * court.height : undefined),
    clearTarget: (side) => delete camera.hands[side],
    reset: () => (camera.hands = {}),
  };
  input.addPositionDevice(camera);
  return camera;
}

describe('a device that steers by position', () => {
  it('moves each paddle to its target, no faster than keys do', () => {
    const app = anApp().playing({ right: 'human' });
    aCameraOn(app).hands = { left: 0.25, right: 0.75 };

    app.frame(100);
    expect([app.y('left'), app.y('right')]).toEqual([-60, 60]);

    app.wait(0.3);
    expect([app.y('left'), app.y('right')].map(Math.round)).toEqual([-135, 135]);
  });

  it('is overridden by a key, on that side only', () => {
    const app = anApp().playing({ right: 'human' });
    aCameraOn(app).hands = { left: 0.25, right: 0.25 };

    app.tap(Key.S);
    app.frame(100);

    expect([app.y('left'), app.y('right')]).toEqual([5, -60]);
  });

  it.each([
    ['a new match', (app) => app.playing()],
    ['an interruption', (app) => app.current.interrupt()],
  ])('is reset by %s', (_, happen) => {
    const app = anApp().playing();
    const camera = aCameraOn(app);
    camera.hands = { left: 0 };

    happen(app);

    expect(camera.hands).toEqual({});
  });

  it.each([
    ['camera', -60],
    ['pointers', 60],
  ])('competes with another, and the one used last steers: %s', (name, y) => {
    const app = anApp().playing();
    const devices = { camera: aCameraOn(app), pointers: app.pointers };
    devices.camera.hands = { left: 0 };
    devices.pointers.hover({ x: 0, y: 200 });

    app.input.markUsed(devices[name]);
    app.frame(100);

    expect(app.y('left')).toBe(y);
  });
});

describe('the last device', () => {
  it.each([
    [true, 'touch'],
    [false, 'keyboard'],
  ])('starts, where having a touch screen is %s, as %s', (isTouchScreen, kind) => {
    expect(anApp({ device: { isTouchScreen } }).input.lastDevice).toBe(kind);
  });

  it('is the kind that each device says it is', () => {
    const app = anApp({ device: { isTouchScreen: true } });
    const changes = changesOf(() => app.input.lastDevice);

    for (const control of [Key.W, Key.S, 'Pad1.Up']) app.tap(control);
    app.input.markUsed(aCameraOn(app));

    expect(changes).toEqual(['keyboard', 'gamepad', 'camera']);
  });

  it('does not depend on the name of a control', () => {
    const app = anApp().playing();

    app.keyboard.dispatch({ key: 'Pad1.Down', isDown: true });
    app.frame(100);

    expect([app.input.lastDevice, app.y('left')]).toEqual(['keyboard', 0]);
  });
});
