import { Position, Velocity } from '../../../src/domain/shared/index.ts';
import { aGame, playTicks } from '../../../src/testing/builders.ts';

describe('a paddle', () => {
  it.each([
    [-1, -60],
    [0.5, 30],
    [0.52, 30],
    [0.01, 0],
    [99, 60],
    [-Infinity, -60],
  ])('given the intent %d moves %d units in a tenth of a second', (intent, distance) => {
    const game = aGame().build();

    playTicks(game, 12, { right: intent });

    expect(game.paddles.right.y).toBeCloseTo(distance);
    expect(game.paddles.left.y).toBe(0);
  });

  it('cannot touch a ball that has been set behind it, however the widths round', () => {
    for (let tenths = 1; tenths < 30; tenths++) {
      const { right } = aGame()
        .withRules({ paddleWidth: 10 + tenths / 10 })
        .build().paddles;

      expect(right.timeToTouch(new Position(right.back, 0), new Velocity(400, 0), 1)).toBe(Infinity);
    }
  });

  it('is touched by a ball that arrives just as the time runs out, and not by a later one', () => {
    const { right } = aGame().build().paddles;
    const timeWith = (timeLeft) =>
      right.timeToTouch(new Position(right.front - 200, 0), new Velocity(400, 0), timeLeft);

    expect([timeWith(0.5), timeWith(0.49)]).toEqual([0.5, Infinity]);
  });

  it('stops at the walls', () => {
    const game = aGame().build();

    playTicks(game, 100, { left: -1, right: 1 });

    expect(game.snapshot().paddles).toEqual({ left: -222, right: 222 });
  });

  it('stops short of the top in the arcade', () => {
    const game = aGame().withRules('arcade').build();

    playTicks(game, 100, { left: -1, right: 1 });

    expect(game.snapshot().paddles).toEqual({ left: -244, right: 280 });
  });

  it.each([
    [NaN, 'NaN'],
    [undefined, 'undefined'],
    ['1', '"1"'],
    [[1], '[1]'],
  ])('refuses %p as an intent, and the game stays as it was', (intent, quoted) => {
    const game = aGame().build();
    const before = game.snapshot();

    expect(() => game.advance(1, intent)).toThrow(`an intent must be a number from -1 to 1, not ${quoted}`);
    expect(game.snapshot()).toEqual(before);
  });
});
