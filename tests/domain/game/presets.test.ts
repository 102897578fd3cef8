import { presets } from '../../../src/domain/game/index.ts';
import { aGame, playUntil, winPoint } from '../../../src/testing/builders.ts';
import { flawless, ofType, playOut } from '../../support/players.ts';

/** How the right paddle returns a ball that is about to touch it. */
function returnFrom(rules, { y = 0, paddle = 0, vy = 0, intent = 0 }) {
  const builder = aGame().withRules(rules).withPaddle('right', paddle);
  const x = builder.build().paddles.right.front - 1e-6;
  return playUntil(builder.withBall({ x, y, vx: 400, vy }).build(), 'hit', { right: intent }).velocity;
}

const slopeOf = ({ x, y }) => y / Math.abs(x);

it.each(Object.keys(presets))('%s rules serve upward as often and as steeply as downward', (name) => {
  const { serveSlopes } = presets[name];

  expect(new Set(serveSlopes.map((slope) => -slope))).toEqual(new Set(serveSlopes));
});

describe('modern rules', () => {
  it('send the ball up from the top of the paddle and down from the bottom', () => {
    expect(slopeOf(returnFrom('modern', { y: -24, vy: 300 }))).toBeCloseTo(-0.55);
    expect(slopeOf(returnFrom('modern', { y: 36 }))).toBeCloseTo(0.825);
  });

  it('add slice from a moving paddle', () => {
    expect(slopeOf(returnFrom('modern', { y: 24, intent: 1 }))).toBeCloseTo(0.55 + 0.35);
    expect(slopeOf(returnFrom('modern', { y: 24, intent: -1 }))).toBeCloseTo(0.55 - 0.35);
  });

  it('add no slice from a paddle that only pushes against a wall', () => {
    expect(slopeOf(returnFrom('modern', { y: 246, paddle: 222, intent: 1 }))).toBeCloseTo(0.55);
  });

  it('never return a ball flat', () => {
    expect(slopeOf(returnFrom('modern', { y: 0 }))).toBeCloseTo(0.08);
    expect(slopeOf(returnFrom('modern', { y: -1 }))).toBeCloseTo(-0.08);
  });

  it('add speed with every hit', () => {
    expect(returnFrom('modern', { y: 30, vy: 300 }).speed).toBeCloseTo(500 * 1.07);
  });
});

describe('arcade rules', () => {
  it('give seven vertical speeds from eight segments', () => {
    const middles = [-17.5, -12.5, -7.5, -2.5, 2.5, 7.5, 12.5, 17.5];

    expect(middles.map((y) => returnFrom('arcade', { y }).y / 144)).toEqual([-3, -2, -1, 0, 0, 1, 2, 3]);
  });

  it('speed up after 4 hits and after 12, and slow down after a miss', () => {
    const game = aGame().withRules('arcade').build();

    const hits = ofType('hit', playOut(game, { left: flawless('left'), right: flawless('right') }, 25));
    winPoint(game, 'left');

    const speeds = hits.slice(0, 13).map((hit) => Math.abs(hit.velocity.x));
    expect(speeds).toEqual([...Array(3).fill(256), ...Array(8).fill(384), 512, 512]);
    expect(playUntil(game, 'serve').velocity.x).toBe(256);
  });

  it('serve after 1.7 seconds', () => {
    const game = aGame().withRules('arcade').build();

    playUntil(game, 'serve');

    expect(game.tick / 120).toBe(1.7);
  });
});

describe('basic rules', () => {
  it('mirror the ball at the same speed, wherever and however it is hit', () => {
    expect(returnFrom('basic', { y: 30, vy: -300, intent: 1 })).toEqual({ x: -400, y: -300 });
  });
});
