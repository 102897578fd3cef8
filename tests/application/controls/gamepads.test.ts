import { LastDevice } from '../../../src/application/controls/LastDevice.ts';
import { Rumble } from '../../../src/application/controls/Rumble.ts';
import { Key } from '../../../src/domain/keyboard/Key.ts';
import { aTable } from '../../support/aTable.ts';
import { listenTo } from '../../support/signals.ts';

const [A, START, DPAD_UP] = [0, 9, 12];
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
    const table = aTable().playing();

    table.gamepads.update([pad('one', reading)]);
    table.frame(100);

    expect(table.y('left')).toBeCloseTo(distance);
  });

  it('leaves the keyboard working while its stick rests off centre', () => {
    const table = aTable().playing();

    table.gamepads.update([pad('one', { y: 0.15 })]);
    table.hold(Key.W);
    table.frame(100);

    expect(table.y('left')).toBe(-60);
  });

  it('unplugged while pushed, stops the paddle and pauses, and a new pad takes its seat', () => {
    const table = aTable().playing({ right: 'human' });
    table.gamepads.update([pad('one', { y: 1 }), pad('two')]);
    table.frame(100);

    table.gamepads.update([pad('two')]);
    expect(table.screens.current).toBe('pause');
    expect(table.notices.all).toEqual([expect.stringContaining('Gamepad 1 was unplugged')]);
    table.tap(Key.Space);
    table.wait(2);
    expect(table.y('left')).toBe(60);

    table.gamepads.update([pad('two', { y: 1 }), pad('three', { y: -1 })]);
    table.frame(100);
    expect([table.y('left'), table.y('right')]).toEqual([0, 60]);
  });

  it('that nobody is using can be unplugged without a pause', () => {
    const table = aTable().playing();

    table.gamepads.update([pad('one')]);
    table.gamepads.update([]);

    expect(table.screens.current).toBe('match');
  });

  it('starts, pauses and resumes with one button, and a held button counts once', () => {
    const table = aTable();
    const press = () => {
      for (const button of [-1, START, START]) table.gamepads.update([pad('one', { button })]);
      return table.screens.current;
    };

    expect([press(), press(), press()]).toEqual(['match', 'pause', 'match']);

    table.host.interrupt();
    table.gamepads.update([pad('one', { button: START })]);
    expect(table.screens.current).toBe('pause');
  });

  it('takes one step in a menu for a push that wavers and leans', () => {
    const table = aTable();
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
    const { gamepads, input } = aTable();
    const pressed = listenTo(input.pressed);

    gamepads.update([{ ...pad('one'), axes }]);

    expect(pressed.mock.calls.flat()).toEqual(names.map((name) => `Pad1.${name}`));
  });

  it('is ignored while both seats are taken', () => {
    const { gamepads, input } = aTable();

    gamepads.update([pad('one'), pad('two'), pad('three', { y: 1 })]);

    expect(input.isAtRest).toBe(true);
  });

  it('rumbles for its own player only', () => {
    const table = aTable({ seed: 6 }).playing({ right: 'human', rules: 'basic' });
    const shake = jest.fn();
    new Rumble(table.host, table.humans, table.gamepads, { shake });
    table.gamepads.update([pad('one', { button: A }), pad('two', { button: A })]);

    table.wait(2.5);

    expect(table.host.view().right.score).toBe(1);
    expect(shake.mock.calls).toEqual([['one', 0.9, 220]]);
  });

  function shakesFor(event, kind = 'fresh', reading = { y: 1 }) {
    const { host, humans, gamepads } = aTable().playing();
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
    const { input, display, tap } = aTable({ device: { isTouchScreen: true } });
    const last = new LastDevice(input, display);
    const devices = [last.device];
    last.changed.connect(() => devices.push(last.device));

    for (const control of [Key.W, Key.S, 'Pad1.Up']) tap(control);

    expect(devices).toEqual(['touch', 'keyboard', 'gamepad']);
  });

  it('is taken to be a keyboard where there is no touch screen', () => {
    const { input, display } = aTable();

    expect(new LastDevice(input, display).device).toBe('keyboard');
  });
});
