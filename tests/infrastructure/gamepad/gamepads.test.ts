import { LastDevice } from '../../../src/application/input/LastDevice.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { Rumble } from '../../../src/infrastructure/gamepad/Rumble.ts';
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
    const table = anApp().playing();

    table.gamepads.update([pad('one', reading)]);
    table.frame(100);

    expect(table.y('left')).toBeCloseTo(distance);
  });

  it.each([0.21, 0.24, -0.24, 0.28])('rests when a worn stick settles at %d, from the start or after a push', (y) => {
    const table = anApp().playing();
    const moves = [y, Math.sign(y), y].map((amount) => {
      const before = table.y('left');
      table.gamepads.update([pad('one', { y: amount })]);
      // A release still counts for the tick that it came in.
      table.input.settle();
      table.frame(100);
      return Math.abs(table.y('left') - before);
    });

    expect(moves).toEqual([0, 60, 0]);
  });

  it('counts each push of a worn stick in a menu', () => {
    const table = anApp();
    const steps = listenTo(table.commands.menuUsed);

    for (const y of [0.24, 1, 0.24, 0.5, 0.27, 1]) table.gamepads.update([pad('one', { y })]);

    expect(steps).toHaveBeenCalledTimes(3);
  });

  it('gives every speed from a crawl to full, with no jump', () => {
    const { gamepads, input } = anApp().playing();
    const strengths = Array.from({ length: 101 }, (_, percent) => {
      gamepads.update([pad('one', { y: percent / 100 })]);
      return input.stateOf('Pad1.StickDown')?.strength ?? 0;
    });
    const steps = strengths.slice(1).map((strength, index) => strength - strengths[index]);

    expect([strengths[0], strengths[92]]).toEqual([0, 1]);
    expect(Math.min(...steps)).toBe(0);
    expect(Math.max(...steps)).toBeLessThan(0.05);
  });

  it('leaves the keyboard working while its stick rests off centre', () => {
    const table = anApp().playing();

    table.gamepads.update([pad('one', { y: 0.15 })]);
    table.hold(Key.W);
    table.frame(100);

    expect(table.y('left')).toBe(-60);
  });

  it('unplugged while pushed, stops the paddle and pauses, and a new pad takes its seat', () => {
    const table = anApp().playing({ right: 'human' });
    table.gamepads.update([pad('one', { y: 1 }), pad('two', { button: A })]);
    table.frame(100);

    table.gamepads.update([pad('two')]);
    expect(table.router.current).toBe('pause');
    expect(table.notices.all).toEqual([expect.stringContaining('Gamepad 1 was unplugged')]);
    table.tap(Key.Space);
    table.wait(2);
    expect(table.y('left')).toBe(60);

    table.gamepads.update([pad('two', { y: 1 }), pad('three', { y: -1 })]);
    table.frame(100);
    expect([table.y('left'), table.y('right')]).toEqual([0, 60]);
  });

  it('that nobody is using can be unplugged without a pause', () => {
    const table = anApp().playing();

    table.gamepads.update([pad('one')]);
    table.gamepads.update([]);

    expect(table.router.current).toBe('match');
  });

  it('starts, pauses and resumes with one button, and a held button counts once', () => {
    const table = anApp();
    const press = () => {
      for (const button of [-1, START, START]) table.gamepads.update([pad('one', { button })]);
      return table.router.current;
    };

    expect([press(), press(), press()]).toEqual(['match', 'pause', 'match']);

    table.host.interrupt();
    table.gamepads.update([pad('one', { button: START })]);
    expect(table.router.current).toBe('pause');
  });

  it('takes one step in a menu for a push that wavers and leans', () => {
    const table = anApp();
    const steps = [];
    table.commands.menuUsed.connect((action) => steps.push(action));

    for (const y of [0.3, 0.26, 0.3, 0.9, 0]) table.gamepads.update([pad('one', { x: y / 2, y })]);
    table.gamepads.update([pad('one', { button: A })]);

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

    expect(pressed.mock.calls.flat()).toEqual(names.map((name) => `Pad1.${name}`));
  });

  it('is ignored while both seats are taken', () => {
    const { gamepads, input } = anApp();

    gamepads.update([pad('one', { button: X }), pad('two', { button: X })]);
    const pressed = listenTo(input.pressed);

    gamepads.update([pad('one'), pad('two'), pad('three', { y: 1 })]);

    expect(pressed).not.toHaveBeenCalled();
  });

  it('takes a seat when it is first used, wherever it is in the list', () => {
    const table = anApp().playing({ right: 'human' });

    table.gamepads.update([pad('idle'), pad('later'), pad('first', { y: -1 })]);
    table.gamepads.update([pad('idle'), pad('later', { y: 1 }), pad('first', { y: -1 })]);
    table.frame(100);

    expect([table.y('left'), table.y('right')]).toEqual([-60, 60]);
  });

  it('takes the seat of a device with no stick', () => {
    const { gamepads, input } = anApp();
    const headset = { id: 'headset', axes: [], buttons: [0, 0, 1] };
    const seats = () => [gamepads.inUseAt(1), gamepads.inUseAt(2)];

    for (let poll = 0; poll < 2; poll++) gamepads.update([headset, pad('one', { y: 1 })]);
    expect(seats()).toEqual(['one', 'headset']);

    for (let poll = 0; poll < 2; poll++) gamepads.update([headset, pad('one'), pad('two', { y: 1 })]);
    expect(seats()).toEqual(['one', 'two']);
    expect(input.stateOf('Pad1.X').isPressed).toBe(false);
  });

  it('rumbles for its own player only', () => {
    const table = anApp({ seed: 6 }).playing({ right: 'human', rules: 'basic' });
    const shake = jest.fn();
    new Rumble(table.host, table.humans, table.gamepads, { shake });
    table.gamepads.update([pad('one', { button: A }), pad('two', { button: A })]);

    table.wait(2.5);

    expect(table.host.view().right.score).toBe(1);
    expect(shake.mock.calls).toEqual([['one', 0.9, 220]]);
  });

  function shakesFor(event, kind = 'fresh', reading = { y: 1 }) {
    const { host, humans, gamepads } = anApp().playing();
    const shake = jest.fn();
    gamepads.update([pad('one', reading)]);
    new Rumble(host, humans, gamepads, { shake }).onEvent(event, { setup: host.match.setup, kind });
    return shake.mock.calls;
  }

  const hit = { type: 'hit', side: 'left', rally: 5 };

  it('rumbles harder as a rally goes on, up to a point', () => {
    expect(shakesFor(hit)).toEqual([['one', 0.35, 60]]);
    expect(shakesFor({ ...hit, rally: 50 })).toEqual([['one', 0.7, 60]]);
  });

  it('lies still for a glance, for the CPU, in a replay, and when nobody has picked it up', () => {
    expect(shakesFor({ ...hit, type: 'glance' })).toEqual([]);
    expect(shakesFor({ ...hit, side: 'right' })).toEqual([]);
    expect(shakesFor(hit, 'replay')).toEqual([]);
    expect(shakesFor(hit, 'fresh', { y: 0.1 })).toEqual([]);
  });
});

describe('the device in hand', () => {
  it('is whichever was used last, and only a change is told', () => {
    const { input, display, tap } = anApp({ device: { isTouchScreen: true } });
    const last = new LastDevice(input, display);
    const devices = [last.device];
    last.changed.connect(() => devices.push(last.device));

    for (const control of [Key.W, Key.S, 'Pad1.Up']) tap(control);

    expect(devices).toEqual(['touch', 'keyboard', 'gamepad']);
  });

  it('is taken to be a keyboard where there is no touch screen', () => {
    const { input, display } = anApp();

    expect(new LastDevice(input, display).device).toBe('keyboard');
  });
});
