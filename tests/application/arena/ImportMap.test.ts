import { ArenaLibrary } from '../../../src/application/arena/ArenaLibrary.ts';
import { ImportMap } from '../../../src/application/arena/ImportMap.ts';
import { ownArenaFormat } from '../../../src/infrastructure/storage/formats/ownArenaFormat.ts';
import { JsonCollectionRepository } from '../../../src/infrastructure/storage/JsonCollectionRepository.ts';
import { readMap } from '../../../src/infrastructure/tiled/readMap.ts';
import { TiledReader } from '../../../src/infrastructure/tiled/TiledReader.ts';
import { aFile } from '../../support/aFile.ts';
import { anApp } from '../../support/anApp.ts';
import { aStore } from '../../support/aStore.ts';
import { tiles, TILES, tmj } from '../../support/maps.ts';
import { settled } from '../../support/signals.ts';

describe("a player's own map", () => {
  const map = aFile('mine.json', tmj([tiles([10, 3])], { tilesets: [{ firstgid: 1, source: '../sets/walls.json' }] }));
  const tileset = aFile('walls.json', JSON.stringify(TILES));

  async function aPlayer(store = aStore()) {
    const app = anApp({ store });
    const { arenas, notices, lastSetup, current, router, importFiles } = app;
    const repository = new JsonCollectionRepository(ownArenaFormat, store, notices);
    const library = new ArenaLibrary(repository, arenas, lastSetup, notices);
    await library.load();
    const reader = Object.assign(new TiledReader(), { read: async (name, open) => readMap(name, open) });
    return {
      ...app,
      library,
      importMap: new ImportMap(reader, library, lastSetup, current, router, notices, importFiles),
    };
  }

  it('is previewed, played, and there on the next visit', async () => {
    const { importMap, router, current, store } = await aPlayer();

    await importMap.open([tileset, map, aFile('walls.png', '')]);
    expect([router.screen, importMap.preview.name]).toEqual(['map', 'mine']);
    await importMap.keepAndPlay();
    expect(current.match.game.arena.plan).toEqual(importMap.preview.plan);

    const nextVisit = await aPlayer(store);
    expect(nextVisit.notices.all).toEqual([]);
    expect(nextVisit.arenas.all.at(-1)).toMatchObject({ name: 'mine', plan: importMap.preview.plan });
  });

  it('replaces an earlier draft of the same name, unless both are asked for', async () => {
    const { importMap, library } = await aPlayer();
    const counts = [];
    for (const [column, action] of [
      [10, 'keepAndPlay'],
      [11, 'keepAndPlay'],
      [12, 'keep'],
    ]) {
      await importMap.open([aFile('draft.tmj', tmj([tiles([column, 3])]))]);
      await importMap[action]();
      counts.push(library.own.all.length);
    }

    expect(counts).toEqual([1, 1, 2]);
  });

  it('names a tileset that did not come with it', async () => {
    const { importMap, notices } = await aPlayer();

    await importMap.open([map]);

    expect(notices.all).toEqual([
      'mine.json cannot be opened, because its tileset ../sets/walls.json is missing. Choose or drop it together with the map.',
    ]);
  });

  it('can be played though storage is full, and a damaged one is left alone', async () => {
    const { importMap, current, store, notices, arenas } = await aPlayer(
      aStore({ 'arena own-1': '{"version":1,"data":7}' }),
    );
    expect(arenas.all).toHaveLength(6);
    store.isFull = true;

    await importMap.open([map, tileset]);
    await importMap.keepAndPlay();

    expect(current.match.game.arena.plan.walls).toHaveLength(1);
    expect(notices.all.join()).toMatch(/saved arena is damaged.*lasts only until you leave/);
    expect(Object.keys(store.texts)).toEqual(['arena own-1']);
  });

  const aMap = (name, column = 10) => aFile(name, tmj([tiles([column, 3])]));
  const aFileOfSize = (size, name) => aFile(name, '{}', size);
  const many = (count, size) => Array.from({ length: count }, (_, index) => aFileOfSize(size, `${index}.json`));

  async function keep({ importMap }, ...files) {
    for (const file of files) {
      await importMap.open([file]);
      await importMap.keepAndPlay();
    }
  }

  it('is listed by name after the built-in arenas, once for each drawing', async () => {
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
    const { importFiles, importMap, router } = await aPlayer();
    const pictures = ['big.jpg', 'big.PNG'].map((name) => aFileOfSize(1e9, name));

    await importFiles.run([
      aMap('court.png.tmj'),
      ...pictures,
      ...many(2, 8e6),
      aFileOfSize(8e6 - aMap('').size, 'last'),
    ]);
    await new Promise((resolve) => router.onShow('map', resolve));

    expect(importMap.preview.name).toBe('court.png');
  });

  it.each([
    [[aFile('photo.png', 'picture')], /^photo.png cannot be opened, because (?!none of).*[^.]\.$/],
    [many(250, 2), /^That map cannot be opened, because none of the files is a map\.$/],
    [[aMap('a.tmj'), aMap('b.tmj')], /there are 2 maps/],
    [many(251, 2), /there are over 250 files/],
    [[aFileOfSize(8e6 + 1, 'a.tmj')], /^a.tmj cannot be opened, because a.tmj is too large: the limit is 8 MB/],
    [many(4, 7e6), /the files are over 24 MB in all/],
    [[aMap('a.tmj'), aMap('a.tmj')], /two of the files are called a.tmj/],
    [
      [{ name: 'maps', size: 0, arrayBuffer: () => Promise.reject(new Error('folder')) }],
      /maps cannot be read as a file/,
    ],
  ])('that cannot be opened is refused with the cause (%#)', async (files, notice) => {
    const { importMap, notices } = await aPlayer();

    await importMap.open(files);

    expect([notices.all, importMap.preview]).toEqual([[expect.stringMatching(notice)], undefined]);
  });

  it('does not get a notice for a bug in the game, which is thrown', async () => {
    const { importMap } = await aPlayer();

    await expect(importMap.open([{ name: 'a.tmj', size: 1 }])).rejects.toThrow(TypeError);
  });

  it('does not replace a saved draft with one that could not be saved', async () => {
    const player = await aPlayer();
    await keep(player, aMap('draft.tmj', 10));
    player.store.isFull = true;

    await keep(player, aMap('draft.tmj', 11), aMap('other.tmj', 12), aMap('other.tmj', 12));

    const { library } = player;
    expect(library.own.all.map((arena) => [arena.name, library.isSaved(arena)])).toEqual([
      ['draft', true],
      ['draft', false],
      ['other', false],
    ]);
  });

  it('can be kept and deleted while storage is blocked', async () => {
    const player = await aPlayer(Object.assign(aStore(), { isBlocked: true }));
    await keep(player, aMap('one.tmj', 10), aMap('two.tmj', 11));

    await player.library.delete(player.library.own.all[0]);

    expect(player.library.own.all.map(({ name }) => name)).toEqual(['two']);
    expect(player.notices.all.join()).not.toContain('damaged');
  });

  const namesOf = ({ library }) => library.own.all.map(({ name }) => name);

  it('gets a number if it is renamed to a name that is taken, and stays as it was if storage is full', async () => {
    const player = await aPlayer();
    const { library, notices, store } = player;
    await keep(player, aMap('one.tmj', 10), aMap('two.tmj', 11));

    await library.rename(library.own.named('two'), 'one');
    store.isFull = true;
    await library.rename(library.own.named('one'), 'three');

    expect(namesOf(player)).toEqual(['one', 'one 2']);
    expect(notices.all).toEqual([expect.stringContaining('is “one 2”'), expect.stringContaining('not be renamed')]);
  });

  it('gets its name back, and is chosen again, when its deletion is undone', async () => {
    const player = await aPlayer();
    const { library, lastSetup, notices } = player;
    await keep(player, aMap('draft.tmj', 10));
    const [first] = library.own.all;
    await library.delete(first);
    expect([namesOf(player), lastSetup.value.arena]).toEqual([[], undefined]);

    await keep(player, aMap('draft.tmj', 11));
    notices.undo(notices.shown.at(-1));
    await settled();

    expect(namesOf(player)).toEqual(['draft', 'draft 2']);
    expect([library.own.named('draft').id, lastSetup.value.arena]).toEqual([first.id, first.id]);
  });

  it('is saved again if another tab deletes it while its preview is open', async () => {
    const one = await aPlayer();
    await keep(one, aMap('mine.tmj', 10));
    const other = await aPlayer(one.store);

    await one.importMap.open([aMap('mine.tmj', 10)]);
    await other.library.delete(other.library.own.all[0]);
    await one.importMap.keep();

    expect([namesOf(await aPlayer(one.store)), one.notices.all]).toEqual([['mine'], []]);
  });

  it('is not saved or renamed under a name that another tab has just taken', async () => {
    const one = await aPlayer();
    const other = await aPlayer(one.store);

    await one.importMap.open([aMap('maze.tmj', 10)]);
    await keep(other, aMap('maze.tmj', 11));
    await one.importMap.keep();
    expect(namesOf(one)).toEqual(['maze', 'maze 2']);

    await keep(other, aMap('final.tmj', 12));
    await one.library.rename(one.library.own.named('maze'), 'final');
    expect(namesOf(one)).toEqual(['final', 'final 2', 'maze 2']);
  });
});
