import { ArenaLibrary } from '../../../src/application/arenas/ArenaLibrary.ts';
import { MapImport } from '../../../src/application/arenas/MapImport.ts';
import { arenaPlans, createGame, playMatch, playSeries, readReplay, writeReplay } from '../../../src/index.ts';
import { readMap } from '../../../src/infrastructure/tiled/readMap.ts';
import { TiledReader } from '../../../src/infrastructure/tiled/TiledReader.ts';
import { aShelf } from '../../support/aShelf.ts';
import { aTable } from '../../support/aTable.ts';
import { tiles, TILES, tmj } from '../../support/maps.ts';
import { circle } from '../../support/shapes.ts';

describe('with no screen', () => {
  it('a replay carries its arena, power-ups and all', () => {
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

  it('a CPU reads a portal that a follower of the ball cannot', () => {
    const follower = () => (view) => view.ball.y - view.left.y;

    const { points } = playSeries({ left: follower, right: 'cpu-2', arena: 'wormholes', matches: 1 });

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
});

describe("a player's own map", () => {
  const aFile = (name, text) => ({
    name,
    size: text.length,
    arrayBuffer: async () => new TextEncoder().encode(text).buffer,
  });
  const map = aFile('mine.json', tmj([tiles([10, 3])], { tilesets: [{ firstgid: 1, source: '../sets/walls.json' }] }));
  const tileset = aFile('walls.json', JSON.stringify(TILES));

  async function aPlayer(shelf = aShelf()) {
    const table = aTable({ shelf });
    const { arenas, notices, lastSetup, host, screens, inbox } = table;
    const library = new ArenaLibrary(arenas, shelf, notices);
    await library.load();
    const reader = Object.assign(new TiledReader(), { read: async (name, open) => readMap(name, open) });
    return { ...table, library, maps: new MapImport(reader, library, lastSetup, host, screens, notices, inbox) };
  }

  it('is previewed, played, and there on the next visit', async () => {
    const { maps, screens, host, shelf } = await aPlayer();

    await maps.open([tileset, map, aFile('walls.png', '')]);
    expect([screens.current, maps.preview.name]).toEqual(['map', 'mine']);
    await maps.keepAndPlay();
    expect(host.match.game.arena.plan).toEqual(maps.preview.plan);

    expect((await aPlayer(shelf)).arenas.all.at(-1)).toMatchObject({ name: 'mine', plan: maps.preview.plan });
  });

  it('replaces an earlier draft of the same name, unless both are asked for', async () => {
    const { maps, library } = await aPlayer();
    const counts = [];
    for (const [column, keep] of [
      [10, 'keepAndPlay'],
      [11, 'keepAndPlay'],
      [12, 'keep'],
    ]) {
      await maps.open([aFile('draft.tmj', tmj([tiles([column, 3])]))]);
      await maps[keep]();
      counts.push(library.own.length);
    }

    expect(counts).toEqual([1, 1, 2]);
  });

  it('names a tileset that did not come with it', async () => {
    const { maps, notices } = await aPlayer();

    await maps.open([map]);

    expect(notices.all).toEqual([
      'mine.json cannot be opened, because its tileset ../sets/walls.json is missing. Choose or drop it together with the map.',
    ]);
  });

  it('can be played though storage is full, and a damaged one is left alone', async () => {
    const { maps, host, shelf, notices } = await aPlayer(aShelf({ 'arena own-1': '{"version":1,"data":7}' }));
    shelf.isFull = true;

    await maps.open([map, tileset]);
    await maps.keepAndPlay();

    expect(host.match.game.arena.plan.walls).toHaveLength(1);
    expect(notices.all.join()).toMatch(/saved arena is damaged.*lasts only until you leave/);
    expect(Object.keys(shelf.texts)).toEqual(['arena own-1']);
  });
});
