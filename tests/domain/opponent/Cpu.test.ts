import { beginner, scripts } from '../../../bench/modelPlayers.js';
import { cpuFor } from '../../../src/domain/opponent/index.ts';
import { predictIntercept } from '../../../src/domain/opponent/predictIntercept.ts';
import { playMatch, playSeries } from '../../../src/index.ts';
import { aGame, playUntil } from '../../../src/testing/builders.ts';
import { idle, ofType, playOut } from '../../support/players.ts';

const cpus = (left, right, seed) => ({ left: cpuFor(left, 'left', seed), right: cpuFor(right, 'right', seed) });

describe('a predicted intercept', () => {
  it.each([
    [100, 0],
    [-440, 163],
    [880, 588],
  ])('finds where a ball falling at %i will arrive, %i units after it first bounces', (vy, afterBounce) => {
    const builder = aGame().withBall({ vx: 440, vy });
    const { ball, paddles, rules } = builder.build();
    const expected = predictIntercept(ball.position, ball.velocity, paddles.right.front, rules);

    const game = builder.withPaddle('right', expected.y).build();

    expect(playUntil(game, 'hit').at.y).toBeCloseTo(expected.y);
    expect(game.tick).toBe(Math.ceil(expected.seconds * 120));
    expect(expected.afterBounce).toBeCloseTo(afterBounce);
  });
});

describe('the CPU', () => {
  it('waits to react, and then goes to where the ball will be', () => {
    const game = aGame().withBall({ x: -400, y: -200, vx: 400, vy: 200 }).build();
    const players = { left: idle, right: cpuFor('cpu-2', 'right', 1) };

    playOut(game, players, 0.2);
    expect(game.paddles.right.y).toBe(0);

    playOut(game, players, 0.6);
    expect(game.ball.position.y).toBeLessThan(0);
    expect(game.paddles.right.y).toBeGreaterThan(150);
  });

  it.each([-200, 200])('at a high level, hits a fast ball away from a rival standing at %i', (rivalY) => {
    const game = aGame().withPaddle('left', rivalY).withBall({ x: -400, vx: 1500 }).build();

    const [hit] = ofType('hit', playOut(game, { left: idle, right: cpuFor('cpu-5', 'right', 1) }, 0.6));

    expect(
      Math.abs(predictIntercept(hit.at, hit.velocity, game.paddles.left.front, game.rules).y - rivalY),
    ).toBeGreaterThan(300);
  });

  it.each([
    ['cpu-2', 0, 0.1],
    ['cpu-4', 0.4, 1],
  ])('as %s, slices between %d and %d of its hits', (seat, min, max) => {
    const { recording } = playMatch({ left: seat, right: seat, record: true, maxTicks: 12_000 });
    const swings = [];
    const onEvent = ({ type, side }, tick) =>
      type === 'hit' && swings.push(Math.abs(recording.intents[side][tick - 1]));

    playMatch({ left: seat, right: seat, onEvent, maxTicks: 12_000 });

    const share = swings.filter((swing) => swing > 0.7).length / swings.length;
    expect(share).toBeGreaterThanOrEqual(min);
    expect(share).toBeLessThanOrEqual(max);
  });

  it('moves smoothly: its intent changes by at most an eighth in a tick', () => {
    const { intents } = playMatch({ left: 'cpu-1', right: 'cpu-5', record: true }).recording;

    const maxChanges = [intents.left, intents.right].map((side) =>
      side.reduce((max, intent, tick) => Math.max(max, Math.abs(intent - (side[tick - 1] ?? 0))), 0),
    );

    expect(maxChanges).toEqual([1 / 8, 1 / 8]);
  });

  it.each(['modern', 'arcade', 'basic'])('rallies, and misses often enough to finish a %s match', (rules) => {
    const game = aGame().withRules(rules).build();

    const events = playOut(game, cpus('cpu-5', 'cpu-5', 1));

    expect(game.winner).toBeDefined();
    expect(ofType('hit', events).length).toBeGreaterThan(10 * ofType('score', events).length);
  });

  it('plays the same match from the same seed', () => {
    const play = (seed) => playOut(aGame().build(), cpus('cpu-2', 'cpu-4', seed), 20);

    expect(play(5)).toEqual(play(5));
    expect(play(5)).not.toEqual(play(6));
  });

  // The targets themselves need hundreds of matches, and `npm run bench:opponents` checks them.
  it('loses to a beginner at level 1, and to no repeated trick at level 3', () => {
    const winsOf = (left, right, matches) => playSeries({ left, right, matches, swapSides: true }).wins.left;

    expect(winsOf(beginner, 'cpu-1', 10)).toBeGreaterThan(5);
    expect(winsOf(scripts['follows, hitting with the very top'], 'cpu-3', 2)).toBe(0);
  });

  it('when adaptive, keeps the score closer than a fixed level does, against the weak and the strong', () => {
    const marginOf = (left, right) => {
      const { points } = playSeries({ left, right, matches: 6 });
      return Math.abs(points.left - points.right) / 6;
    };

    for (const rival of [beginner, 'cpu-4']) {
      expect(marginOf('adaptive', rival)).toBeLessThan(3);
      expect(marginOf('cpu-2', rival)).toBeGreaterThan(5);
    }
  });
});
