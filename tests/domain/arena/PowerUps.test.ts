import { POWER_SECONDS } from '../../../src/domain/arena/Power.ts';
import { aGame, playTicks, playUntil } from '../../../src/testing/builders.ts';
import { flawless, ofType, playOut } from '../../support/players.ts';

const inArena = (rules = {}) =>
  aGame()
    .withRules(rules)
    .withArena({ pickups: [{ x: 100, y: 0 }] });
const rally = (game, seconds) => playOut(game, { left: flawless('left'), right: flawless('right') }, seconds);

/** The ball is on its way from left's paddle to a power-up. */
function aGameOffering(power, { lastHitter = 'left', rules } = {}) {
  const game = inArena(rules).withBall({ vx: 400 }).build();
  const now = game.snapshot();
  game.restore({
    ...now,
    arena: { ...now.arena, offers: [power], nextOffers: [power], lastHitter, ticksToSpawn: 1e6 },
  });
  return game;
}

it('is spawned in one tick and appears in the next, by the luck of the seed', () => {
  const powers = [1, 1, 2, 3, 4, 5, 6].map((seed) => {
    const game = inArena().withSeed(seed).withBall({ vx: 10 }).build();
    expect(playTicks(game, 300)).toEqual([]);
    expect(game.powerUps.offers).toEqual([null]);
    return ofType('spawn', playTicks(game, 1))[0].power;
  });

  expect(powers[0]).toBe(powers[1]);
  expect(new Set(powers).size).toBeGreaterThan(2);
});

it('goes to whoever hit the ball last, and is gone in the next tick', () => {
  const game = aGameOffering('grow');

  expect(playUntil(game, 'collect')).toMatchObject({ side: 'left', power: 'grow' });
  expect(game.powerUps.offers).toEqual(['grow']);
  playTicks(game, 1);
  expect(game.powerUps.offers).toEqual([null]);
});

it('waits while every spot is taken, and uses no luck', () => {
  const game = inArena().withBall({ vx: 10 }).build();
  playUntil(game, 'spawn');
  const { random, arena } = game.snapshot();

  playTicks(game, 610);

  expect(game.snapshot()).toMatchObject({ random, arena: { offers: arena.offers } });
  expect(Object.keys(game.powerUps.offers)).toEqual(['0']);
});

it('shows how much of its time is left', () => {
  const game = aGameOffering('shrink');
  playUntil(game, 'collect');

  rally(game, POWER_SECONDS.shrink / 4);

  expect(game.powerUps.shareLeft('left', 'shrink')).toBeCloseTo(0.75);
});

it('does not exist on the plain court', () => {
  expect(aGame().build().powerUps).toBeUndefined();
});

it('is left alone by a serve', () => {
  expect(ofType('collect', playTicks(aGameOffering('grow', { lastHitter: null }), 60))).toEqual([]);
});

it.each([
  ['grow', [144, 96]],
  ['shrink', [96, 96 * 0.65]],
])('%s changes a paddle until its time is up', (power, lengths) => {
  const game = aGameOffering(power);
  const now = () => [game.paddles.left.length, game.paddles.right.length];
  playUntil(game, 'collect');

  rally(game, POWER_SECONDS[power] - 0.1);
  expect(now()).toEqual(lengths);
  expect(ofType('expire', rally(game, 0.1))).toEqual([{ type: 'expire', power, side: 'left' }]);
  expect(now()).toEqual([96, 96]);
});

it('keeps a growing paddle on the court', () => {
  const game = aGameOffering('grow');
  game.restore({ ...game.snapshot(), paddles: { left: 222, right: 0 } });

  playUntil(game, 'collect');

  expect(game.paddles.left.y).toBe(270 - 72);
});

it('grows a paddle no longer than its lane', () => {
  const game = aGameOffering('grow', { rules: { gapAtTop: 50, paddleLength: { left: 400, right: 96 } } });

  playUntil(game, 'collect');

  expect(game.paddles.left.length).toBe(440);
});

it('makes one return a smash, which does not come back as fast', () => {
  const game = aGameOffering('smash');
  const speedAfterHit = () => {
    while (ofType('hit', rally(game, 1 / 120)).length === 0);
    return game.ball.velocity.speed / 400 / 1.07 ** game.ball.rally;
  };

  expect([0, 1, 2, 3].map(() => speedAfterHit().toFixed(3))).toEqual(['1.000', '1.600', '1.000', '1.000']);
});

it('saves one point with a shield, and not the next', () => {
  const game = aGameOffering('shield');
  playUntil(game, 'collect');

  expect(playUntil(game, 'use', { left: -1 })).toMatchObject({ power: 'shield', side: 'left', at: { x: -472 } });
  expect(game.ball.velocity.heading).toBe('right');
  expect(game.powerUps.shareLeft('left', 'shield')).toBe(0);
});
