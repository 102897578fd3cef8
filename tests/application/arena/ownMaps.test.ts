import { ArenaLibrary } from '../../../src/application/arena/ArenaLibrary.ts';
import { DeleteArena } from '../../../src/application/arena/DeleteArena.ts';
import { ImportMap } from '../../../src/application/arena/ImportMap.ts';
import { readMap } from '../../../src/infrastructure/tiled/readMap.ts';
import { TiledReader } from '../../../src/infrastructure/tiled/TiledReader.ts';
import { aFile } from '../../support/aFile.ts';
import { anApp } from '../../support/anApp.ts';
import { aStore } from '../../support/aStore.ts';
import { tiles, TILES, tmj } from '../../support/maps.ts';

describe("a player's own map", () => {
  const map = aFile('mine.json', tmj([tiles([10, 3])], { tilesets: [{ firstgid: 1, source: '../sets/walls.json' }] }));
  const tileset = aFile('walls.json', JSON.stringify(TILES));

  async function aPlayer(store = aStore()) {
    const app = anApp({ store });
    const { arenas, notices, lastSetup, current, router, inbox } = app;
    const library = new ArenaLibrary(arenas, store, notices);
    await library.load();
    const reader = Object.assign(new TiledReader(), { read: async (name, open) => readMap(name, open) });
    return {
      ...app,
      library,
      maps: new ImportMap(
        reader,
        library,
        new DeleteArena(library, lastSetup, notices),
        lastSetup,
        current,
        router,
        notices,
        inbox,
      ),
    };
  }

  it('is previewed, played, and there on the next visit', async () => {
    const { maps, router, current, store } = await aPlayer();

    await maps.open([tileset, map, aFile('walls.png', '')]);
    expect([router.screen, maps.preview.name]).toEqual(['map', 'mine']);
    await maps.keepAndPlay();
    expect(current.match.game.arena.plan).toEqual(maps.preview.plan);

    const nextVisit = await aPlayer(store);
    expect(nextVisit.notices.all).toEqual([]);
    expect(nextVisit.arenas.all.at(-1)).toMatchObject({ name: 'mine', plan: maps.preview.plan });
  });

  it('replaces an earlier draft of the same name, unless both are asked for', async () => {
    const { maps, library } = await aPlayer();
    const counts = [];
    for (const [column, deed] of [
      [10, 'keepAndPlay'],
      [11, 'keepAndPlay'],
      [12, 'keep'],
    ]) {
      await maps.open([aFile('draft.tmj', tmj([tiles([column, 3])]))]);
      await maps[deed]();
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
    const { maps, current, store, notices, arenas } = await aPlayer(
      aStore({ 'arena own-1': '{"version":1,"data":7}' }),
    );
    expect(arenas.all).toHaveLength(6);
    store.isFull = true;

    await maps.open([map, tileset]);
    await maps.keepAndPlay();

    expect(current.match.game.arena.plan.walls).toHaveLength(1);
    expect(notices.all.join()).toMatch(/saved arena is damaged.*lasts only until you leave/);
    expect(Object.keys(store.texts)).toEqual(['arena own-1']);
  });

  const aMap = (name, column = 10) => aFile(name, tmj([tiles([column, 3])]));
  const weighing = (size, name) => aFile(name, '{}', size);
  const many = (count, size) => Array.from({ length: count }, (_, index) => weighing(size, `${index}.json`));

  async function keep({ maps }, ...files) {
    for (const file of files) {
      await maps.open([file]);
      await maps.keepAndPlay();
    }
  }

  it('is listed by name after the shipped arenas, once for each drawing', async () => {
    const player = await aPlayer();

    await keep(
      player,
      aMap('z.v2.tmj', 10),
      aMap(`${'a'.repeat(50)}.tmj`, 11),
      aMap('b.tmj', 11),
      aMap('z.v2.tmj', 10),
    );

    expect(player.arenas.all.map(({ name }) => name).slice(-3)).toEqual(['Pinball', 'a'.repeat(40), 'z.v2']);
  });

  it('can be dropped on the page, whatever it is called, with pictures of any size', async () => {
    const { inbox, maps, router } = await aPlayer();
    const pictures = ['big.jpg', 'big.PNG'].map((name) => weighing(1e9, name));

    await inbox.receive([aMap('court.png.tmj'), ...pictures, ...many(2, 8e6), weighing(8e6 - aMap('').size, 'last')]);
    await new Promise((resolve) => router.onShow('map', resolve));

    expect(maps.preview.name).toBe('court.png');
  });

  it.each([
    [[aFile('photo.png', 'picture')], /^photo.png cannot be opened, because (?!none of).*[^.]\.$/],
    [many(250, 2), /^That map cannot be opened, because none of the files is a map\.$/],
    [[aMap('a.tmj'), aMap('b.tmj')], /there are 2 maps/],
    [many(251, 2), /there are over 250 files/],
    [[weighing(8e6 + 1, 'a.tmj')], /^a.tmj cannot be opened, because a.tmj is too large: the limit is 8 MB/],
    [many(4, 7e6), /the files are over 24 MB in all/],
    [[aMap('a.tmj'), aMap('a.tmj')], /two of the files are called a.tmj/],
    [
      [{ name: 'maps', size: 0, arrayBuffer: () => Promise.reject(new Error('folder')) }],
      /maps cannot be read as a file/,
    ],
  ])('that cannot be opened is refused with the cause (%#)', async (files, notice) => {
    const { maps, notices } = await aPlayer();

    await maps.open(files);

    expect([notices.all, maps.preview]).toEqual([[expect.stringMatching(notice)], undefined]);
  });

  it('is not blamed for a fault of the game’s own', async () => {
    const { maps } = await aPlayer();

    await expect(maps.open([{ name: 'a.tmj', size: 1 }])).rejects.toThrow(TypeError);
  });

  it('does not replace a saved draft with one that could not be saved', async () => {
    const player = await aPlayer();
    await keep(player, aMap('draft.tmj', 10));
    player.store.isFull = true;

    await keep(player, aMap('draft.tmj', 11), aMap('other.tmj', 12), aMap('other.tmj', 12));

    const { library } = player;
    expect(library.own.map(({ name, id }) => [name, library.isStored(id)])).toEqual([
      ['draft', true],
      ['draft', false],
      ['other', false],
    ]);
  });

  it('can be kept and deleted while storage is blocked', async () => {
    const player = await aPlayer(Object.assign(aStore(), { isBlocked: true }));
    await keep(player, aMap('one.tmj', 10), aMap('two.tmj', 11));

    await player.library.delete(player.library.own[0]);

    expect(player.library.own.map(({ name }) => name)).toEqual(['two']);
    expect(player.notices.all.join()).not.toContain('damaged');
  });
});
