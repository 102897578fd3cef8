import { Status } from '../../../src/domain/game/index.ts';
import { aGame, playTicks, playUntil, winPoint } from '../../../src/testing/builders.ts';

describe('winning', () => {
  it.each([
    ['modern', 11],
    ['arcade', 11],
    ['basic', 3],
  ])('under %s rules comes at %i points, not one later, and the result stays readable', (rules, target) => {
    const game = aGame()
      .withRules(rules)
      .withScore(1, target - 2)
      .build();

    winPoint(game, 'right');
    expect(game.winner).toBeUndefined();

    winPoint(game, 'right');
    playTicks(game, 1000);
    expect(game.status).toBe(Status.GameOver);
    expect(game.winner).toBe('right');
    expect(game.snapshot().score).toEqual({ left: 1, right: target });
  });

  it('waits past eleven until one side leads by two', () => {
    const game = aGame().withScore(10, 10).build();

    winPoint(game, 'left');
    winPoint(game, 'right');
    winPoint(game, 'left');
    expect(game.status).toBe(Status.Playing);

    winPoint(game, 'left');
    expect(game.winner).toBe('left');
  });

  it('needs no lead in the arcade, which can also be set to fifteen', () => {
    const game = aGame().withRules('arcade').withRules({ target: 15 }).withScore(14, 14).build();

    winPoint(game, 'left');

    expect(game.winner).toBe('left');
  });
});

describe('match point', () => {
  it.each([
    ['modern', 9, 3, []],
    ['modern', 10, 9, ['left']],
    ['modern', 10, 10, []],
    ['modern', 12, 13, ['right']],
    ['arcade', 10, 10, ['left', 'right']],
    ['arcade', 11, 10, []],
  ])('under %s rules at %i-%i belongs to %j', (rules, left, right, sides) => {
    const { scoreBoard } = aGame().withRules(rules).withScore(left, right).build();

    expect(['left', 'right'].filter((side) => scoreBoard.isMatchPointFor(side))).toEqual(sides);
  });
});

describe('after a point', () => {
  it.each([
    ['left', 'right'],
    ['right', 'left'],
  ])('for %s, the ball is served from the centre toward %s', (scorer, receiver) => {
    const game = aGame().build();

    winPoint(game, scorer);

    expect(playUntil(game, 'serve').velocity.heading).toBe(receiver);
    expect(game.ball.position).toEqual({ x: 0, y: 0 });
  });
});
