import { powerUpsOf } from '../../../src/domain/arena/arenaOfGame.ts';
import { simulateShot } from '../../../src/domain/opponent/index.ts';
import { aGame, playTicks, playUntil } from '../../../src/testing/builders.ts';

const leftCanSwerve = (ball) =>
  aGame()
    .withPower('left', 'swerve')
    .withBall({ x: -49, vx: 400, rally: 1, ...ball })
    .build();

describe('swerve', () => {
  it.each([
    ['a falling shot upward', 300, -0.8],
    ['a climbing shot downward', -300, 0.8],
    ['a flat shot downward', 0, 0.8],
  ])('turns %s at the net, at the same speed', (_, vy, slope) => {
    const game = leftCanSwerve({ vy });

    const { at, ...event } = playUntil(game, 'use');

    expect(event).toEqual({ type: 'use', power: 'swerve', side: 'left' });
    expect(Math.abs(at.x)).toBeLessThan(4);
    expect(game.ball.velocity.y / game.ball.velocity.x).toBeCloseTo(slope);
    expect(game.ball.velocity.speed).toBeCloseTo(Math.hypot(400, vy));
    expect(powerUpsOf(game).held).toEqual([]);
  });

  it('turns a shot that ends a tick exactly on the net', () => {
    expect(playTicks(leftCanSwerve({ x: -4, vx: 480 }), 1)).toMatchObject([{ type: 'use' }]);
  });

  it.each([
    ["the rival's shot", { x: 50, vx: -400 }],
    ['a serve', { rally: 0 }],
    ['a shot that has already reached the net', { x: 0, vx: 480 }],
  ])('leaves %s alone', (_, ball) => {
    expect(playTicks(leftCanSwerve(ball), 60)).toEqual([]);
  });

  it('is predicted by a CPU, with the same error as a bounce', () => {
    const game = leftCanSwerve({ x: -4, y: 200, vx: 480, vy: 100 });

    const { y, afterBounce } = simulateShot(game, game.ball.position, game.ball.velocity, 'right');

    expect(y).toBeCloseTo(200 + 100 / 120 - 425 * 0.8);
    expect(afterBounce).toBeCloseTo(425 * 0.8, -1);
  });
});
