import { keyControl } from '../../../src/application/input/Control.ts';
import { DEFAULT_KEYMAP, MAX_CONTROLS } from '../../../src/application/input/keymap.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { anApp } from '../../support/anApp.ts';
import { aStore } from '../../support/aStore.ts';

function rebinding(binding, key) {
  const app = anApp();
  app.router.goTo('controls');
  app.rebinder.listen(binding);
  app.tap(key);
  return app;
}

function paddlesAfterHolding(key, app) {
  app.playing({ right: 'human' }).hold(key);
  app.frame(100);
  app.letGo(key);
  return [app.y('left'), app.y('right')];
}

describe('rebinding', () => {
  it('adds a key beside the others, and takes one away', () => {
    const app = rebinding('left up', 'KeyQ');
    expect(paddlesAfterHolding('KeyQ', app)).toEqual([-60, 0]);
    expect(paddlesAfterHolding(Key.W, app)).toEqual([-60, 0]);

    app.rebinder.remove('left up', keyControl(Key.W));

    expect(paddlesAfterHolding(Key.W, app)).toEqual([0, 0]);
  });

  it.each([
    ['move', [0, 60]],
    ['share', [-60, 60]],
  ])('explains a conflict, and can %s the key', (outcome, paddles) => {
    const app = rebinding('right down', Key.W);
    expect(app.rebinder.state).toMatchObject({ step: 'conflict', control: keyControl(Key.W), conflicts: ['left up'] });

    app.rebinder.resolve(outcome);

    expect(paddlesAfterHolding(Key.W, app)).toEqual(paddles);
  });

  it('is cancelled by Escape, which does not also leave the screen', () => {
    const app = rebinding('left up', Key.Escape);

    expect([app.rebinder.state.step, app.router.screen]).toEqual(['done', 'controls']);
    expect(app.settings.value.keymap).toEqual(DEFAULT_KEYMAP);
  });

  it('can give Escape back to pause', () => {
    const app = anApp();
    app.rebinder.remove('pause', keyControl(Key.Escape));

    app.rebinder.listen('pause');
    app.tap(Key.Escape);

    expect(app.settings.value.keymap.pause).toContainEqual(keyControl(Key.Escape));
  });

  it('never gives B to pause, since a gamepad has no other way to cancel', () => {
    expect(rebinding('pause', 'Pad1.B').settings.value.keymap).toEqual(DEFAULT_KEYMAP);
  });

  it('is cancelled by leaving the screen, and late answers change nothing', () => {
    const { router, rebinder, settings } = rebinding('right down', Key.W);

    router.goBack();
    rebinder.resolve('move');
    rebinder.offer(keyControl('KeyQ'));

    expect([rebinder.state.step, settings.value.keymap]).toEqual(['done', DEFAULT_KEYMAP]);
  });

  it('keeps the focus on the binding that lost a key', () => {
    const { rebinder } = anApp();
    expect(rebinder.state).toEqual({ step: 'done' });

    rebinder.remove('serve', keyControl(Key.Space));

    expect(rebinder.state).toEqual({ step: 'done', binding: 'serve' });
  });

  it('stops at eight controls, even with another tab adding its own', async () => {
    const store = aStore();
    const tabs = [anApp({ store }), anApp({ store })];

    for (const [tab, { rebinder, tap, settings }] of tabs.entries()) {
      for (let digit = 0; digit < 6; digit++) {
        rebinder.listen('left up');
        tap(`F${tab}${digit}`);
      }
      expect([rebinder.hasRoomFor('left up'), settings.value.keymap['left up'].at(-1).name]).toEqual([
        false,
        `F${tab}4`,
      ]);
      await settings.load();
    }

    expect(tabs[1].settings.value.keymap['left up']).toHaveLength(MAX_CONTROLS);
  });

  it('asks before a reset, and Escape answers no without leaving the screen', () => {
    const { rebinder, router, tap } = rebinding('pause', 'KeyQ');
    rebinder.askToReset();
    expect(rebinder.state.step).toBe('resetting');

    tap(Key.Escape);

    expect([rebinder.state.step, router.screen]).toEqual(['done', 'controls']);
  });

  it('ignores the repeat of a key that was already held', () => {
    const app = anApp();
    app.rebinder.listen('left up');

    app.input.onKeyboard({ key: 'Enter', isDown: true, isRepeat: true });

    expect(app.rebinder.state.step).toBe('listening');
  });

  it('is undone by a reset', () => {
    const app = rebinding('pause', 'KeyQ');
    expect(app.settings.value.keymap).not.toEqual(DEFAULT_KEYMAP);

    app.rebinder.reset();

    expect(app.settings.value.keymap).toEqual(DEFAULT_KEYMAP);
  });
});
