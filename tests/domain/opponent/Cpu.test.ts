import { cpuFor } from '../../../src/application/match/Seat.ts';
import { forecast } from '../../../src/domain/opponent/forecast.ts';
import { aGame, playUntil } from '../../../src/testing/builders.ts';
import { idle, ofType, playOut } from '../../support/players.ts';

const cpus = (left, right, seed) => ({ left: cpuFor(left, 'left', seed), right: cpuFor(right, 'right', seed) });

describe('a forecast', () => {
  it.each([
    [100, 0],
    [-400, 1],
    [900, 2],
  ])('finds where a ball falling at %i will arrive, after %i bounces', (vy, bounces) => {
    const scene = aGame().withBall({ vx: 440, vy });
    const expected = forecast(scene.build(), scene.build().paddles.right);

    const game = scene.withPaddle('right', expected.y).build();

    expect(playUntil(game, 'hit').at.y).toBeCloseTo(expected.y);
    expect(game.tick).toBe(Math.ceil(expected.seconds * 120));
    expect(expected.bounces).toBe(bounces);
  });
});

describe('the CPU', () => {
  it('goes to where the ball will be, not to where it is', () => {
    const game = aGame().withBall({ x: -400, y: -200, vx: 400, vy: 200 }).build();

    playOut(game, { left: idle, right: cpuFor('cpu-5', 'right', 1) }, 0.7);

    expect(game.ball.position.y).toBeLessThan(0);
    expect(game.paddles.right.y).toBeGreaterThan(150);
  });

  it.each(['modern', 'arcade', 'basic'])('rallies, and misses often enough to finish a %s match', (rules) => {
    const game = aGame().withRules(rules).build();

    const events = playOut(game, cpus('cpu-3', 'cpu-3', 1), 1800);

    expect(game.winner).toBeDefined();
    expect(ofType('hit', events).length).toBeGreaterThan(2 * ofType('score', events).length);
  });

  it('plays the same match from the same seed', () => {
    const play = (seed) => playOut(aGame().build(), cpus('cpu-2', 'cpu-4', seed), 20);

    expect(play(5)).toEqual(play(5));
    expect(play(5)).not.toEqual(play(6));
  });
});
