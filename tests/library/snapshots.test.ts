import { Arena, arenaPlans, createGame } from '../../src/index.ts';

const pinball = new Arena(arenaPlans.pinball);

/** A fresh snapshot, with the field at a path such as "ball.x" replaced. */
function withField(game, path, value) {
  const snapshot = JSON.parse(JSON.stringify(game.snapshot()));
  const names = path.split('.');
  names.slice(0, -1).reduce((part, name) => part[name], snapshot)[names.at(-1)] = value;
  return snapshot;
}

describe('a snapshot', () => {
  it.each([undefined, 'pinball'])('can be restored from JSON, in the arena %s', (arena) => {
    const game = createGame({ arena });
    const [start, checksum] = [JSON.stringify(game.snapshot()), game.checksum()];
    game.advance(1, 1);
    expect(game.checksum()).not.toBe(checksum);

    game.restore(JSON.parse(start));

    expect(game.checksum()).toBe(checksum);
  });

  it('may have the ball on the goal line', () => {
    const game = createGame();

    game.restore(withField(game, 'ball.x', -480));

    expect(game.view().ball.x).toBe(0);
  });

  it('that is missing, or has an arena when the game has none, is refused', () => {
    expect(() => createGame().restore(undefined)).toThrow('snapshot.status');
    expect(() => createGame().restore(createGame({ arena: pinball }).snapshot())).toThrow('snapshot.arena is');
  });

  it.each(
    [
      ['status', 'Paused'],
      ['tick', -1],
      ['tick', 0.5],
      ['random', '1'],
      ['ball', undefined, 'ball.x'],
      ['ball.x', 481],
      ['ball.x', '1'],
      ['ball.y', -271],
      ['ball.vx', 0],
      ['ball.vx', Infinity],
      ['ball.vy', 1e300],
      ['ball.ticksToServe', null],
      ['ball.ticksUntouched', null],
      ['ball.rally', null],
      ['paddles', undefined],
      ['paddles.left', 271, 'paddles'],
      ['paddles.right', 271, 'paddles'],
      ['score', undefined],
      ['score.right', -1, 'score'],
      ['arena', null, 'arena.haste'],
      ['arena.haste', 0.5],
      ['arena.haste', 11],
      ['arena.lastHitter', 'both'],
      ['arena.ticksToSpawn', -1],
      ['arena.offers', null],
      ['arena.nextOffers.0', 'fly', 'arena.offers'],
      ['arena.held', undefined],
      ['arena.held.right', undefined, 'arena.held'],
      ['arena.held.right.shield', -1, 'arena.held'],
    ].map(([path, value, named = path]) => [path, value, named]),
  )('with %s at %p is refused with an error that names %s, and the game is unchanged', (path, value, named) => {
    const game = createGame({ arena: pinball });
    const damaged = withField(game, path, value);
    game.advance(1, 1);
    const before = game.checksum();

    expect(() => game.restore(damaged)).toThrow(`snapshot.${named} is missing, or impossible`);
    expect(game.checksum()).toBe(before);
  });
});
