import { PadFilter } from '../../../src/infrastructure/gamepad/PadFilter.ts';
import { encodeControl } from '../../../src/infrastructure/storage/formats/controlCodec.ts';
import { anApp } from '../../support/anApp.ts';
import { listenTo } from '../../support/signals.ts';

const HAT_AT_REST = 9 / 7;

const aDevice =
  (id, mapping, { restingAxes, buttonCount = 17 }) =>
  ({ axes = restingAxes, down = [] } = {}) => ({
    pad: { index: 0, id, mapping },
    axes,
    buttons: Array.from({ length: buttonCount }, (_, index) => Number(down.includes(index))),
  });

const xbox = aDevice('xbox', 'standard', { restingAxes: [0, 0, 0, 0] });
const secondPad = aDevice('secondPad', 'standard', { restingAxes: [0, 0, 0, 0] });
const generic = aDevice('generic', '', { restingAxes: [0, 0] });

/** The controls that are pressed as the browser gives each list of devices in turn. */
function pressesFrom(...polls) {
  const { gamepads, input } = anApp();
  const filter = new PadFilter();
  const pressed = listenTo(input.pressed);
  for (const devices of polls) gamepads.update(filter.apply(devices));
  return pressed.mock.calls.flat().map(encodeControl);
}

const times = (count, poll) => Array.from({ length: count }, () => poll);

describe('a device that is listed as a gamepad', () => {
  it.each([
    ['a headset', aDevice('other', '', { restingAxes: [], buttonCount: 3 })()],
    ['pedals', aDevice('other', '', { restingAxes: [-1, -1, -1] })()],
    ['a throttle left half open', aDevice('other', '', { restingAxes: [0, 0.5] })()],
    ['a wheel with pedals', aDevice('other', '', { restingAxes: [0, 1, 1, 0, 0, 1, 1, -1] })()],
    ['pedals with the standard layout', aDevice('other', 'standard', { restingAxes: [1, 1, 0, 0] })()],
    ['a guitar with its whammy bar', aDevice('other', 'standard', { restingAxes: [0, 0, -1, 0] })()],
    ['a pad with a stuck button', secondPad({ down: [0] })],
  ])('takes no slot and presses nothing: %s', (_, device) => {
    expect(pressesFrom(...times(10, [device, xbox()]), [device, xbox({ down: [2] })])).toEqual(['Pad1.X']);
  });

  it('is not a motion sensor, however it is tilted', () => {
    const sensor = aDevice('sensor', '', { restingAxes: [0, 0, 1], buttonCount: 0 });

    expect(pressesFrom([sensor()], [sensor({ axes: [0.8, -0.6, 0] })])).toEqual([]);
  });

  it('is not a pedal that is pressed through its centre and let go', () => {
    const pedals = aDevice('pedals', '', { restingAxes: [0, -1] });
    const travel = [-1, -0.6, -0.2, -0.1, 0, 0.1, 0.2, 1, 0.1, -1];

    expect(pressesFrom(...travel.map((y) => [pedals({ axes: [0, y] })]))).toEqual([]);
  });
});

describe('the press that makes the browser reveal a pad', () => {
  it('counts once, when the button comes up', () => {
    expect(pressesFrom(...times(3, [xbox({ down: [2] })]), ...times(3, [xbox()]))).toEqual(['Pad1.X']);
  });

  it('counts at once for the left stick of a standard pad', () => {
    expect(pressesFrom([xbox({ axes: [0, -1, 0, 0] })])).toEqual(['Pad1.StickUp']);
  });

  it('counts for the stick of an unknown pad when it has come to rest, and the stick then works', () => {
    const polls = [[generic({ axes: [0, -1] })], ...times(6, [generic()]), [generic({ axes: [0, 1] })]];

    expect(pressesFrom(...polls)).toEqual(['Pad1.StickUp', 'Pad1.StickDown']);
  });

  it('does not stop the other buttons from working, if it never comes up', () => {
    expect(pressesFrom([xbox({ down: [7] })], [xbox({ down: [2, 7] })])).toEqual(['Pad1.X']);
  });

  it('is checked again when the pad is plugged in again', () => {
    expect(pressesFrom([xbox()], [], ...times(3, [xbox({ down: [2] })]))).toEqual([]);
  });
});

describe('one pad that is listed twice', () => {
  const idle = [generic(), xbox()];

  it('presses each button once, in the standard layout, and leaves the second slot free', () => {
    const both = [generic({ down: [3] }), xbox({ down: [2] })];
    const polls = [idle, both, both, idle, [...idle, secondPad()], [...idle, secondPad({ down: [3] })]];

    expect(pressesFrom(...polls)).toEqual(['Pad1.X', 'Pad2.Y']);
  });

  it('is still one pad when either listing is a reading late', () => {
    const both = [generic({ axes: [0, 0.9] }), xbox({ axes: [0, 1, 0, 0] })];
    const push = (first, last) => [first, both, both, last, idle];
    const [onlyGeneric, onlyXbox] = [
      [both[0], xbox()],
      [generic(), both[1]],
    ];

    const presses = pressesFrom(idle, ...push(onlyXbox, onlyGeneric), ...push(onlyGeneric, onlyXbox));

    expect(presses).toEqual(['Pad1.StickDown', 'Pad1.StickDown']);
  });

  it('turns out to be two when people who began together do different things', () => {
    const apart = [xbox(), secondPad({ down: [3] })];
    const polls = [[xbox(), secondPad()], [xbox({ down: [2] }), secondPad({ down: [2] })], apart, apart];

    expect(pressesFrom(...polls)).toEqual(['Pad1.X', 'Pad2.Y']);
  });

  it('is not a second player who joins in with what the first is already doing', () => {
    const up = { down: [12] };
    const polls = [[xbox(), secondPad()], ...times(3, [xbox(up), secondPad()]), [xbox(up), secondPad(up)]];

    expect(pressesFrom(...polls)).toEqual(['Pad1.Up', 'Pad2.Up']);
  });
});

describe('a pad with no standard layout', () => {
  const withHat = (hat) => generic({ axes: [0, 0, -1, 0, 0, -1, 0, 0, 0, hat] });

  it.each([
    [-1, ['Up']],
    [-0.71429, ['Up', 'Right']],
    [-0.42857, ['Right']],
    [0.14286, ['Down']],
    [0.71429, ['Left']],
    [1, ['Up', 'Left']],
    [0, []],
    [3.28571, []],
  ])('has a d-pad in its hat switch: %d is %j', (hat, names) => {
    expect(pressesFrom([withHat(HAT_AT_REST)], [withHat(hat)])).toEqual(names.map((name) => `Pad1.${name}`));
  });

  it('has a d-pad in its last two axes, as on Linux', () => {
    const withDpad = (x, y) => [generic({ axes: [0, 0, -1, 0, 0, -1, x, y] })];

    expect(pressesFrom(withDpad(0, 0), withDpad(0, 1), withDpad(-1, 0))).toEqual(['Pad1.Down', 'Pad1.Left']);
  });

  it('has no d-pad among its buttons, but they can all be bound', () => {
    expect(pressesFrom([generic()], [generic({ down: [2, 12, 16] })])).toEqual([
      'Pad1.X',
      'Pad1.Extra1',
      'Pad1.Extra5',
    ]);
  });
});

it('the Home button is left to the system', () => {
  expect(pressesFrom([xbox()], [xbox({ down: [16] })])).toEqual([]);
});
