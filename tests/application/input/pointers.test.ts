import { Key } from '../../../src/domain/game/index.ts';
import { anApp, TALL } from '../../support/anApp.ts';

const paddles = (table) => [table.y('left'), table.y('right')].map((y) => Math.round(y) + 0);

describe('fingers', () => {
  it('keep their own paddles when one crosses the middle and a third lands, until one is cancelled', () => {
    const table = anApp().playing({ right: 'human' });
    const { pointers } = table;

    pointers.press(1, { x: -300, y: 20 });
    pointers.press(2, { x: 300, y: -20 });
    pointers.drag(1, { x: 200, y: 100 });
    pointers.press(3, { x: -100, y: -200 });
    pointers.drag(3, { x: -100, y: -210 });
    table.wait(0.3);
    expect(paddles(table)).toEqual([100, -20]);

    pointers.drag(1, { x: 200, y: 200 });
    pointers.cancel(1);
    table.wait(0.1);
    expect(paddles(table)).toEqual([100, -20]);

    pointers.press(4, { x: -100, y: 50 });
    table.wait(0.1);
    expect(paddles(table)).toEqual([50, -20]);
  });

  it('can be swapped: the second takes over when the first lifts', () => {
    const table = anApp().playing();
    table.pointers.press(1, { x: 0, y: 0 });
    table.pointers.press(2, { x: 0, y: 10 });

    table.pointers.lift(1);
    table.pointers.drag(2, { x: 0, y: 40 });
    table.wait(0.1);

    expect(paddles(table)[0]).toBe(40);
  });

  it('go on leading when a spare finger, or the other player’s, is cancelled', () => {
    const table = anApp().playing({ right: 'human' });
    const { pointers } = table;
    for (const [id, x] of [-300, -200, 0].entries()) pointers.press(id, { x, y: 10 });

    pointers.cancel(1);
    pointers.cancel(2);
    pointers.drag(2, { x: 300, y: 50 });
    pointers.drag(0, { x: -300, y: 40 });
    table.wait(0.1);

    expect(paddles(table)).toEqual([40, 0]);
  });

  it('mean nothing before a match, and are forgotten by the next', () => {
    const table = anApp();
    table.pointers.hover({ x: 0, y: 100 });
    table.pointers.press(1, { x: 0, y: 100 });
    table.playing().pointers.press(2, { x: 0, y: 100 });

    table.playing().wait(0.1);

    expect(paddles(table)[0]).toBe(0);
  });

  it('move a paddle no faster than keys do, and a tap is enough', () => {
    const table = anApp().playing();

    table.pointers.press(1, { x: 400, y: 200 });
    table.pointers.lift(1);
    table.frame(100);
    expect(table.y('left')).toBe(60);

    table.wait(0.4);
    expect(table.y('left')).toBeCloseTo(200);
  });
});

describe('the mouse', () => {
  it('leads a lone player until a key takes over, and a knock does not take it back', () => {
    const table = anApp().playing();
    table.pointers.hover({ x: 50, y: 200 });
    table.frame(100);

    table.tap(Key.W);
    table.frame(100);
    table.pointers.hover({ x: 51, y: 202 });
    table.wait(0.5);
    expect(table.y('left')).toBe(55);

    table.pointers.hover({ x: 50, y: 188 });
    table.wait(0.5);
    expect(table.y('left')).toBeCloseTo(188, 0);

    table.pointers.hover({ x: 50, y: 185 });
    table.wait(0.5);
    expect(table.y('left')).toBeCloseTo(185, 0);
  });

  it('moves nobody by hovering over two players', () => {
    const table = anApp().playing({ right: 'human' });

    table.pointers.hover({ x: -300, y: 200 });
    table.frame(100);

    expect(paddles(table)).toEqual([0, 0]);
  });
});

describe('on an upright court', () => {
  it.each([
    ['left', { left: 'human', right: 'cpu-1' }, 60],
    ['right', { left: 'cpu-1', right: 'human' }, -60],
  ])('a lone player on the %s goes the same way for the right arrow and a finger to the right', (side, setup, y) => {
    const onKeys = anApp({ size: TALL }).playing(setup);
    const onGlass = anApp({ size: TALL }).playing(setup);

    onKeys.hold(Key.Right);
    onGlass.pointers.press(1, { x: 200, y: 0 });
    for (const table of [onKeys, onGlass]) table.frame(100);

    expect([onKeys.y(side), onGlass.y(side)]).toEqual([y, y]);
  });

  it('two players have the bottom half and the top', () => {
    const table = anApp({ size: TALL }).playing({ right: 'human' });

    table.pointers.press(1, { x: 30, y: 400 });
    table.pointers.press(2, { x: -50, y: -400 });
    table.frame(100);

    expect(paddles(table)).toEqual([30, -50]);
  });

  it('left and right stop working the moment that the court lies down again', () => {
    const table = anApp({ size: TALL }).playing();
    table.hold(Key.D);
    table.frame(100);

    table.display.size = { width: 800, height: 400 };
    table.frame(100);

    expect(table.y('left')).toBe(60);
  });
});
