import { Arena, arenaPlans, createGame } from '../../src/index.ts';

const pinball = new Arena(arenaPlans.pinball);

describe('a snapshot', () => {
  it.each([undefined, 'pinball'])('can be restored from JSON, in the arena %s', (arena) => {
    const game = createGame({ arena });
    const [start, checksum] = [JSON.stringify(game.snapshot()), game.checksum()];
    game.advance(1, 1);
    expect(game.checksum()).not.toBe(checksum);

    game.restore(JSON.parse(start));

    expect(game.checksum()).toBe(checksum);
  });

  it('that is missing, or has an arena when the game has none, is refused', () => {
    expect(() => createGame().restore(undefined)).toThrow('snapshot.status');
    expect(() => createGame().restore(createGame({ arena: pinball }).snapshot())).toThrow('snapshot.arena is');
  });
});
