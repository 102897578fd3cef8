import { DEFAULT_KEYMAP } from '../../../src/application/controls/keymap.ts';
import { Key } from '../../../src/domain/keyboard/Key.ts';
import { aTable } from '../../support/aTable.ts';

function rebinding(binding, key) {
  const table = aTable();
  table.screens.changeTo('controls');
  table.rebinder.listen(binding);
  table.tap(key);
  return table;
}

function paddlesAfterHolding(key, table) {
  table.playing({ right: 'human' }).hold(key);
  table.frame(100);
  table.letGo(key);
  return [table.y('left'), table.y('right')];
}

describe('rebinding', () => {
  it('adds a key beside the others, and takes one away', () => {
    const table = rebinding('left up', 'KeyQ');
    expect(paddlesAfterHolding('KeyQ', table)).toEqual([-60, 0]);
    expect(paddlesAfterHolding(Key.W, table)).toEqual([-60, 0]);

    table.rebinder.remove('left up', Key.W);

    expect(paddlesAfterHolding(Key.W, table)).toEqual([0, 0]);
  });

  it.each([
    ['move', [0, 60]],
    ['share', [-60, 60]],
  ])('explains a conflict, and can %s the key', (outcome, paddles) => {
    const table = rebinding('right down', Key.W);
    expect(table.rebinder.state).toMatchObject({ step: 'conflict', control: Key.W, rivals: ['left up'] });

    table.rebinder.resolve(outcome);

    expect(paddlesAfterHolding(Key.W, table)).toEqual(paddles);
  });

  it('is cancelled by Escape, which does not also leave the screen', () => {
    const table = rebinding('left up', Key.Escape);

    expect([table.rebinder.state.step, table.screens.current]).toEqual(['done', 'controls']);
    expect(table.settings.value.keymap).toEqual(DEFAULT_KEYMAP);
  });

  it('can give Escape back to pause', () => {
    const table = aTable();
    table.rebinder.remove('pause', Key.Escape);

    table.rebinder.listen('pause');
    table.tap(Key.Escape);

    expect(table.settings.value.keymap.pause).toContain(Key.Escape);
  });

  it('does not take a key that was only still held', () => {
    const table = aTable();
    table.rebinder.listen('left up');

    table.input.onKeyboard({ key: 'Enter', isDown: true, isRepeat: true });

    expect(table.rebinder.state.step).toBe('listening');
  });

  it('is undone by a reset', () => {
    const table = rebinding('pause', 'KeyQ');
    expect(table.settings.value.keymap).not.toEqual(DEFAULT_KEYMAP);

    table.rebinder.reset();

    expect(table.settings.value.keymap).toEqual(DEFAULT_KEYMAP);
  });
});
