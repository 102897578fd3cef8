import { arenaPlans, createDuel, createGame, playMatch, playSeries, readReplay, writeReplay } from '../../src/index.ts';
import { circle } from '../support/shapes.ts';

describe('in an arena', () => {
  it('a replay keeps its arena and verifies with power-ups in play', () => {
    const seen = new Set();
    const onEvent = ({ type }) => seen.add(type);
    const { recording, score } = playMatch({
      left: 'cpu-2',
      right: 'cpu-2',
      arena: 'pinball',
      maxTicks: 3000,
      record: true,
      onEvent,
    });

    const replay = readReplay(writeReplay(recording));

    expect([...seen]).toEqual(expect.arrayContaining(['bump', 'collect']));
    expect([replay.score, replay.recording.arena.plan]).toEqual([score, arenaPlans.pinball]);
  });

  it('a CPU predicts portals, and so beats a bot that only follows the ball', () => {
    const follower = () => (view) => view.ball.y - view.left.y;

    const { points } = playSeries({ left: follower, right: 'cpu-2', arena: 'wormholes', matches: 5 });

    expect(points.right).toBeGreaterThan(2 * points.left);
  });

  it.each([
    ['pinbal', 'arena must be one of pillars'],
    [{ ...arenaPlans.pinball, walls: [circle(0, 0, 5)] }, 'the serve is blocked'],
    [{ ...arenaPlans.pinball, walls: [circle(0, NaN, 5)] }, 'arena.walls[0].outlines[0][0].y must be a number'],
  ])('a bad arena is refused (%#)', (arena, cause) => {
    expect(() => createGame({ arena })).toThrow(cause);
  });

  it("a snapshot must be from the game's own arena", () => {
    const game = createGame({ arena: 'pinball' });

    expect(() => game.restore(createGame().snapshot())).toThrow('snapshot.arena');
    expect(() => game.restore(createGame({ arena: 'slipstream' }).snapshot())).toThrow('snapshot.arena.offers');
  });

  it('an environment uses a plan of your own', () => {
    const arena = { ...arenaPlans.pillars, boosts: [circle(-150, 0, 100), circle(150, 0, 100)], walls: [] };
    const speedIn = (options) => {
      const duel = createDuel({ ...options, frameSkip: 170 });
      duel.reset(1);
      return Math.abs(duel.step({ left: 0, right: 0 }).observation.left[2]);
    };

    expect(speedIn({ arena })).toBeGreaterThan(speedIn({}));
  });
});
