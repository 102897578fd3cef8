import { Key } from '../../../src/domain/game/index.ts';
import { anApp, TALL } from '../../support/anApp.ts';

const paddles = (app) => [app.y('left'), app.y('right')].map((y) => Math.round(y) + 0);

describe('fingers', () => {
  it('keep their own paddles when one crosses the middle and a third lands, until one is cancelled', () => {
    const app = anApp().playing({ right: 'human' });
    const { pointers } = app;

    pointers.press(1, { x: -300, y: 20 });
    pointers.press(2, { x: 300, y: -20 });
    pointers.drag(1, { x: 200, y: 100 });
    pointers.press(3, { x: -100, y: -200 });
    pointers.drag(3, { x: -100, y: -210 });
    app.wait(0.3);
    expect(paddles(app)).toEqual([100, -20]);

    pointers.drag(1, { x: 200, y: 200 });
    pointers.cancel(1);
    app.wait(0.1);
    expect(paddles(app)).toEqual([100, -20]);

    pointers.press(4, { x: -100, y: 50 });
    app.wait(0.1);
    expect(paddles(app)).toEqual([50, -20]);
  });

  it('can be swapped: the second takes over when the first lifts', () => {
    const app = anApp().playing();
    app.pointers.press(1, { x: 0, y: 0 });
    app.pointers.press(2, { x: 0, y: 10 });

    app.pointers.lift(1);
    app.pointers.drag(2, { x: 0, y: 40 });
    app.wait(0.1);

    expect(paddles(app)[0]).toBe(40);
  });

  it('go on steering when a spare finger, or the other player’s, is cancelled', () => {
    const app = anApp().playing({ right: 'human' });
    const { pointers } = app;
    for (const [id, x] of [-300, -200, 0].entries()) pointers.press(id, { x, y: 10 });

    pointers.cancel(1);
    pointers.cancel(2);
    pointers.drag(2, { x: 300, y: 50 });
    pointers.drag(0, { x: -300, y: 40 });
    app.wait(0.1);

    expect(paddles(app)).toEqual([40, 0]);
  });

  it('are ignored before a match, and are forgotten by the next', () => {
    const app = anApp();
    app.pointers.hover({ x: 0, y: 100 });
    app.pointers.press(1, { x: 0, y: 100 });
    app.playing().pointers.press(2, { x: 0, y: 100 });

    app.playing().wait(0.1);

    expect(paddles(app)[0]).toBe(0);
  });

  it('move a paddle no faster than keys do, and a tap is enough', () => {
    const app = anApp().playing();

    app.pointers.press(1, { x: 400, y: 200 });
    app.pointers.lift(1);
    app.frame(100);
    expect(app.y('left')).toBe(60);

    app.wait(0.4);
    expect(app.y('left')).toBeCloseTo(200);
  });
});

describe('the mouse', () => {
  it('steers a lone player’s paddle until a key takes over, and a small bump does not take it back', () => {
    const app = anApp().playing();
    app.pointers.hover({ x: 50, y: 200 });
    app.frame(100);

    app.tap(Key.W);
    app.frame(100);
    app.pointers.hover({ x: 51, y: 202 });
    app.wait(0.5);
    expect(app.y('left')).toBe(55);

    app.pointers.hover({ x: 50, y: 188 });
    app.wait(0.5);
    expect(app.y('left')).toBeCloseTo(188, 0);

    app.pointers.hover({ x: 50, y: 185 });
    app.wait(0.5);
    expect(app.y('left')).toBeCloseTo(185, 0);
  });

  it('moves nobody by hovering over two players', () => {
    const app = anApp().playing({ right: 'human' });

    app.pointers.hover({ x: -300, y: 200 });
    app.frame(100);

    expect(paddles(app)).toEqual([0, 0]);
  });
});

describe('on an upright court', () => {
  it.each([
    ['left', { left: 'human', right: 'cpu-1' }, 60],
    ['right', { left: 'cpu-1', right: 'human' }, -60],
  ])('a lone player on the %s goes the same way for the right arrow and a finger to the right', (side, setup, y) => {
    const onKeys = anApp({ size: TALL }).playing(setup);
    const onTouch = anApp({ size: TALL }).playing(setup);

    onKeys.hold(Key.Right);
    onTouch.pointers.press(1, { x: 200, y: 0 });
    for (const app of [onKeys, onTouch]) app.frame(100);

    expect([onKeys.y(side), onTouch.y(side)]).toEqual([y, y]);
  });

  it('two players have the bottom half and the top', () => {
    const app = anApp({ size: TALL }).playing({ right: 'human' });

    app.pointers.press(1, { x: 30, y: 400 });
    app.pointers.press(2, { x: -50, y: -400 });
    app.frame(100);

    expect(paddles(app)).toEqual([30, -50]);
  });

  it('left and right stop working the moment that the court is horizontal again', () => {
    const app = anApp({ size: TALL }).playing();
    app.hold(Key.D);
    app.frame(100);

    app.display.size = { width: 800, height: 400 };
    app.frame(100);

    expect(app.y('left')).toBe(60);
  });
});
