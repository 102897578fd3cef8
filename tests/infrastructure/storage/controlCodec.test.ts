import { decodeControl, encodeControl } from '../../../src/infrastructure/storage/formats/controlCodec.ts';

describe('stored key bindings', () => {
  it.each([
    ['KeyW', { device: { kind: 'keyboard' }, name: 'KeyW' }],
    ['PageDown', { device: { kind: 'keyboard' }, name: 'PageDown' }],
    ['Pad1.StickUp', { device: { kind: 'gamepad', slot: 1 }, name: 'StickUp' }],
    ['Pad2.Extra5', { device: { kind: 'gamepad', slot: 2 }, name: 'Extra5' }],
  ])('read and write %s', (text, control) => {
    expect(decodeControl(text)).toEqual(control);
    expect(encodeControl(control)).toBe(text);
  });
});
