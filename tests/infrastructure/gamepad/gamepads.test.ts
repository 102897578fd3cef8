import { gamepadControl } from '../../../src/application/input/Control.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { Rumble } from '../../../src/infrastructure/gamepad/Rumble.ts';
import { encodeControl } from '../../../src/infrastructure/storage/formats/controlCodec.ts';
import { anApp } from '../../support/anApp.ts';
import { listenTo } from '../../support/signals.ts';

const [A, X, START, DPAD_UP] = [0, 2, 9, 12];
const pad = (id, { x = 0, y = 0, button = -1 } = {}) => ({
  id,
  axes: [x, y],
  buttons: Array.from({ length: 16 }, (_, index) => Number(index === button)),
});

describe('a gamepad', () => {
  it.each([
    ['a stick at rest at 0.15', { y: 0.15 }, 0],
    ['half a push', { y: 0.56 }, 30],
    ['a full push', { y: -1 }, -60],
    ['the d-pad', { button: DPAD_UP }, -60],
  ])('moves the paddle in proportion for %s', (_, reading, distance) => {
    const app = anApp().playing();

    app.gamepads.update([pad('one', reading)]);
    app.frame(100);

    expect(app.y('left')).toBeCloseTo(distance);
  });

  it.each([0.21, 0.24, -0.24, 0.28])('rests when a worn stick settles at %d, from the start or after a push', (y) => {
    const app = anApp().playing();
    const moves = [y, Math.sign(y), y].map((amount) => {
      const before = app.y('left');
      app.gamepads.update([pad('one', { y: amount })]);
      // A release still counts for the tick that it came in.
      app.input.endTick();
      app.frame(100);
      return Math.abs(app.y('left') - before);
    });

    expect(moves).toEqual([0, 60, 0]);
  });

  it('counts each push of a worn stick in a menu', () => {
    const app = anApp();
    const steps = listenTo(app.commands.menuUsed);

    for (const y of [0.24, 1, 0.24, 0.5, 0.27, 1]) app.gamepads.update([pad('one', { y })]);

    expect(steps).toHaveBeenCalledTimes(3);
  });

  it('gives every speed from very slow to full, with no jump', () => {
    const { gamepads, input } = anApp().playing();
    const strengths = Array.from({ length: 101 }, (_, percent) => {
      gamepads.update([pad('one', { y: percent / 100 })]);
      return input.stateOf(gamepadControl(1, 'StickDown'))?.strength ?? 0;
    });
    const steps = strengths.slice(1).map((strength, index) => strength - strengths[index]);

    expect([strengths[0], strengths[92]]).toEqual([0, 1]);
    expect(Math.min(...steps)).toBe(0);
    expect(Math.max(...steps)).toBeLessThan(0.05);
  });

  it('leaves the keyboard working while its stick rests off centre', () => {
    const app = anApp().playing();

    app.gamepads.update([pad('one', { y: 0.15 })]);
    app.hold(Key.W);
    app.frame(100);

    expect(app.y('left')).toBe(-60);
  });

  it('unplugged while pushed, stops the paddle and pauses, and a new pad takes its slot', () => {
    const app = anApp().playing({ right: 'human' });
    app.gamepads.update([pad('one', { y: 1 }), pad('two', { button: A })]);
    app.frame(100);

    app.gamepads.update([pad('two')]);
    expect(app.router.screen).toBe('pause');
    expect(app.notices.all).toEqual([expect.stringContaining('Gamepad 1 was unplugged')]);
    app.tap(Key.Space);
    app.wait(2);
    expect(app.y('left')).toBe(60);

    app.gamepads.update([pad('two', { y: 1 }), pad('three', { y: -1 })]);
    app.frame(100);
    expect([app.y('left'), app.y('right')]).toEqual([0, 60]);
  });

  it('that nobody is using can be unplugged without a pause', () => {
    const app = anApp().playing();

    app.gamepads.update([pad('one')]);
    app.gamepads.update([]);

    expect(app.router.screen).toBe('match');
  });

  it('starts, pauses and resumes with one button, and a held button counts once', () => {
    const app = anApp();
    const press = () => {
      for (const button of [-1, START, START]) app.gamepads.update([pad('one', { button })]);
      return app.router.screen;
    };

    expect([press(), press(), press()]).toEqual(['match', 'pause', 'match']);

    app.current.interrupt();
    app.gamepads.update([pad('one', { button: START })]);
    expect(app.router.screen).toBe('pause');
  });

  it('takes one step in a menu for a push that jitters and leans sideways', () => {
    const app = anApp();
    const steps = [];
    app.commands.menuUsed.connect((action) => steps.push(action));

    for (const y of [0.3, 0.26, 0.3, 0.9, 0]) app.gamepads.update([pad('one', { x: y / 2, y })]);
    app.gamepads.update([pad('one', { button: A })]);

    expect(steps).toEqual(['down', 'confirm']);
  });

  it.each([
    [[0.28, 0], []],
    [[0.9, 0], ['StickRight']],
    [[-0.9, 0.4], ['StickLeft']],
    [[-0.7, 1], ['StickDown']],
    [[1, -0.7], ['StickRight']],
    [
      [0.5, -0.5],
      ['StickUp', 'StickRight'],
    ],
    [[0, 0, 0.28, 0.35], ['RightStickDown']],
  ])('reads sticks at %j as %j', (axes, names) => {
    const { gamepads, input } = anApp();
    const pressed = listenTo(input.pressed);

    gamepads.update([{ ...pad('one'), axes }]);

    expect(pressed.mock.calls.flat().map(encodeControl)).toEqual(names.map((name) => `Pad1.${name}`));
  });

  it('is ignored while both slots are taken', () => {
    const { gamepads, input } = anApp();

    gamepads.update([pad('one', { button: X }), pad('two', { button: X })]);
    const pressed = listenTo(input.pressed);

    gamepads.update([pad('one'), pad('two'), pad('three', { y: 1 })]);

    expect(pressed).not.toHaveBeenCalled();
  });

  it('takes a slot when it is first used, wherever it is in the list', () => {
    const app = anApp().playing({ right: 'human' });

    app.gamepads.update([pad('idle'), pad('later'), pad('first', { y: -1 })]);
    app.gamepads.update([pad('idle'), pad('later', { y: 1 }), pad('first', { y: -1 })]);
    app.frame(100);

    expect([app.y('left'), app.y('right')]).toEqual([-60, 60]);
  });

  it('takes the slot of a device with no stick', () => {
    const { gamepads, input } = anApp();
    const headset = { id: 'headset', axes: [], buttons: [0, 0, 1] };
    const slots = () => [gamepads.padIdAt(1), gamepads.padIdAt(2)];

    for (let poll = 0; poll < 2; poll++) gamepads.update([headset, pad('one', { y: 1 })]);
    expect(slots()).toEqual(['one', 'headset']);

    for (let poll = 0; poll < 2; poll++) gamepads.update([headset, pad('one'), pad('two', { y: 1 })]);
    expect(slots()).toEqual(['one', 'two']);
    expect(input.stateOf(gamepadControl(1, 'X')).isPressed).toBe(false);
  });

  it('rumbles for its own player only', () => {
    const app = anApp({ seed: 6 }).playing({ right: 'human', rules: 'basic' });
    const vibrate = jest.fn();
    new Rumble(app.events, app.current, app.humans, app.gamepads, { vibrate });
    app.gamepads.update([pad('one', { button: A }), pad('two', { button: A })]);

    app.wait(2.5);

    expect(app.current.view().right.score).toBe(1);
    expect(vibrate.mock.calls).toEqual([['one', 0.9, 220]]);
  });

  function shakesFor(event, isPlayback = false, reading = { y: 1 }) {
    const { current, events, humans, gamepads } = anApp().playing();
    const vibrate = jest.fn();
    gamepads.update([pad('one', reading)]);
    new Rumble(events, { session: { isPlayback } }, humans, gamepads, { vibrate }).onEvent(event, current.match);
    return vibrate.mock.calls;
  }

  const hit = { type: 'hit', side: 'left', rally: 5 };

  it('rumbles harder as a rally goes on, up to a point', () => {
    expect(shakesFor(hit)).toEqual([['one', 0.35, 60]]);
    expect(shakesFor({ ...hit, rally: 50 })).toEqual([['one', 0.7, 60]]);
  });

  it('does not rumble for a glance, for the CPU, in a replay, and when nobody has picked it up', () => {
    expect(shakesFor({ ...hit, type: 'glance' })).toEqual([]);
    expect(shakesFor({ ...hit, side: 'right' })).toEqual([]);
    expect(shakesFor(hit, true)).toEqual([]);
    expect(shakesFor(hit, false, { y: 0.1 })).toEqual([]);
  });
});
