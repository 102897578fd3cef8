import { aGame } from '../../../src/testing/builders.ts';

const inPlay = () =>
  aGame()
    .withArena({
      pickups: [
        { x: 0, y: 99 },
        { x: 0, y: -99 },
      ],
    })
    .withBall({ vx: 400 })
    .build();

/** The game's snapshot, with the field at each path such as "ball.x" replaced. */
function snapshotWith(game, changes) {
  const snapshot = JSON.parse(JSON.stringify(game.snapshot()));
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.');
    keys.slice(0, -1).reduce((part, key) => part[key], snapshot)[keys.at(-1)] = value;
  }
  return snapshot;
}

describe('restoring a snapshot', () => {
  it.each([
    [{ status: 'Paused' }, 'status'],
    [{ status: 'GameOver' }, 'status'],
    [{ 'score.left': 11 }, 'status'],
    [{ tick: -1 }, 'tick'],
    [{ tick: 0.5 }, 'tick'],
    [{ status: 'Start', tick: 1 }, 'tick'],
    [{ random: '1' }, 'random'],
    [{ random: 1n }, 'random'],
    [{ random: 2 ** 31 }, 'random'],
    [{ ball: undefined }, 'ball.x'],
    [{ 'ball.x': 481 }, 'ball.x'],
    [{ 'ball.x': '1' }, 'ball.x'],
    [{ 'ball.y': -271 }, 'ball.y'],
    [{ 'ball.vx': 0 }, 'ball.vx'],
    [{ 'ball.vx': Infinity }, 'ball.vx'],
    [{ 'ball.vy': 1e300 }, 'ball.vy'],
    [{ 'ball.ticksToServe': null }, 'ball.ticksToServe'],
    [{ 'ball.ticksUntouched': null }, 'ball.ticksUntouched'],
    [{ 'ball.ticksUntouched': 1200 }, 'ball.ticksUntouched'],
    [{ 'ball.ticksToServe': 1, 'ball.ticksUntouched': 1 }, 'ball.ticksUntouched'],
    [{ 'ball.rally': null }, 'ball.rally'],
    [{ 'ball.ticksToServe': 1, 'ball.rally': 1 }, 'ball.rally'],
    [{ paddles: undefined }, 'paddles'],
    [{ 'paddles.left': '0' }, 'paddles'],
    [{ 'paddles.left': -222.001 }, 'paddles'],
    [{ 'paddles.right': 222.001 }, 'paddles'],
    [{ 'paddleLengths.left': 144 }, 'paddleLengths'],
    [{ 'arena.held.left.grow': 1 }, 'paddleLengths'],
    [{ 'arena.held.left.grow': 1, 'paddleLengths.left': 144, 'paddles.left': 199 }, 'paddles'],
    [{ score: undefined }, 'score'],
    [{ 'score.left': 0.5 }, 'score'],
    [{ 'score.right': -1 }, 'score'],
    [{ status: 'GameOver', 'score.right': 12 }, 'score'],
    [{ arena: undefined }, 'arena'],
    [{ arena: null }, 'arena.haste'],
    [{ 'arena.haste': '1' }, 'arena.haste'],
    [{ 'arena.haste': 0.5 }, 'arena.haste'],
    [{ 'arena.haste': 1.81 }, 'arena.haste'],
    [{ 'arena.lastHitter': 'both' }, 'arena.lastHitter'],
    [{ 'arena.ticksToSpawn': 0 }, 'arena.ticksToSpawn'],
    [{ 'arena.ticksToSpawn': 601 }, 'arena.ticksToSpawn'],
    [{ 'arena.offers': null }, 'arena.offers'],
    [{ 'arena.offers': [null] }, 'arena.offers'],
    [{ 'arena.nextOffers.0': 'fly' }, 'arena.offers'],
    [{ 'arena.held': undefined }, 'arena.held'],
    [{ 'arena.held.right': undefined }, 'arena.held'],
    [{ 'arena.held.right.shield': -1 }, 'arena.held'],
    [{ 'arena.held.right.shield': 1e6 }, 'arena.held'],
  ])('with %p is refused by the name %s, and changes nothing', (changes, field) => {
    const game = inPlay();
    const impossible = snapshotWith(game, changes);
    game.advance(1, 1);
    const before = game.snapshot();

    expect(() => game.restore(impossible)).toThrow(`snapshot.${field} is missing, or impossible`);
    expect(game.snapshot()).toEqual(before);
  });

  it.each([
    { status: 'Start' },
    { 'ball.x': -480, 'ball.y': 270, 'ball.ticksUntouched': 1199, 'ball.rally': 5 },
    { 'paddles.left': -222, 'paddles.right': 222 },
    { 'score.left': 15, 'score.right': 15 },
    { status: 'GameOver', 'score.left': 15, 'score.right': 13 },
    { 'arena.haste': 1.8, 'arena.lastHitter': 'left', 'arena.ticksToSpawn': 600, 'arena.offers.1': 'grow' },
    { 'arena.haste': 1 / 1.8, 'arena.held.left.grow': 1, 'paddleLengths.left': 144 },
  ])('with %j, at the limit of what play reaches, is allowed', (changes) => {
    const game = inPlay();
    const snapshot = snapshotWith(game, changes);

    game.restore(snapshot);

    expect(game.snapshot()).toEqual(snapshot);
  });

  it('that is missing, or from an arena on the plain court, is refused', () => {
    expect(() => aGame().build().restore(undefined)).toThrow('snapshot.status is');
    expect(() => aGame().build().restore(inPlay().snapshot())).toThrow('snapshot.arena is');
  });

  it('with both sides at the target is refused where no lead is needed', () => {
    const game = aGame().withRules('arcade').build();

    expect(() => game.restore(snapshotWith(game, { score: { left: 11, right: 11 } }))).toThrow('snapshot.score is');
  });
});
