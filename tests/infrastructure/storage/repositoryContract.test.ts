import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import * as v from 'valibot';
import { Notices } from '../../../src/application/notices/Notices.ts';
import { NewerDataError } from '../../../src/application/storage/StoredValue.ts';
import { IndexedDbStore } from '../../../src/infrastructure/storage/IndexedDbStore.ts';
import { InMemoryStore } from '../../../src/infrastructure/storage/InMemoryStore.ts';
import { JsonCollectionRepository } from '../../../src/infrastructure/storage/JsonCollectionRepository.ts';
import { JsonRepository } from '../../../src/infrastructure/storage/JsonRepository.ts';
import { LocalStorageStore } from '../../../src/infrastructure/storage/LocalStorageStore.ts';

// One contract for every repository adapter. Each entry empties its storage, and gives a way to open it in another tab.
const STORES = {
  IndexedDB() {
    Object.assign(globalThis, { indexedDB: new IDBFactory(), IDBKeyRange, navigator: {} });
    return () => new IndexedDbStore();
  },
  memory() {
    const texts = {};
    return () => new InMemoryStore(texts);
  },
  localStorage() {
    const items = new Map();
    globalThis.localStorage = {
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, text) => items.set(key, text),
      removeItem: (key) => items.delete(key),
    };
    return () => new LocalStorageStore();
  },
};

const format = { name: 'score', schema: v.object({ points: v.number() }) };
const addPoint = (stored) => ({ points: (stored?.points ?? 0) + 1 });
const refuse = () => {
  throw new Error('refused');
};
const NEWER = '{"version":2,"data":{"goals":1}}';

let openStore, store, notices;

function useStore(kind) {
  openStore = STORES[kind]();
  store = openStore();
  notices = new Notices();
}

describe.each(['IndexedDB', 'localStorage', 'memory'])('a repository of one value in %s', (kind) => {
  const aTab = () => new JsonRepository(format, openStore(), notices);
  beforeEach(() => useStore(kind));

  it('is empty until the first update, which every tab can then load', async () => {
    expect(await aTab().load()).toBeUndefined();
    expect(await aTab().update(addPoint)).toEqual({ points: 1 });
    expect(await aTab().load()).toEqual({ points: 1 });
    expect(await store.read('score')).toBe('{"version":1,"data":{"points":1}}');
  });

  it('loses no update when several tabs make them at once', async () => {
    await Promise.all([aTab(), aTab(), aTab()].flatMap((tab) => [tab.update(addPoint), tab.update(addPoint)]));

    expect(await aTab().load()).toEqual({ points: 6 });
  });

  it('saves nothing if the change throws', async () => {
    await aTab().update(addPoint);

    await expect(aTab().update(refuse)).rejects.toThrow('refused');
    expect(await aTab().load()).toEqual({ points: 1 });
  });

  it('sets damaged text aside, starts again, and tells the player once', async () => {
    await store.update('score', () => '{oops');

    expect([await aTab().load(), await aTab().update(addPoint)]).toEqual([undefined, { points: 1 }]);
    expect(await store.read('score set aside')).toBe('{oops');
    expect(notices.all).toEqual([expect.stringContaining('score could not be read')]);
  });

  it('never changes data from a newer version', async () => {
    await store.update('score', () => NEWER);

    await expect(aTab().load()).rejects.toThrow(NewerDataError);
    await expect(aTab().update(addPoint)).rejects.toThrow(NewerDataError);
    expect(await store.read('score')).toBe(NEWER);
  });
});

// localStorage has no transactions, so it holds no collection.
describe.each(['IndexedDB', 'memory'])('a repository of a collection in %s', (kind) => {
  const aTab = () => new JsonCollectionRepository(format, openStore(), notices);
  beforeEach(() => useStore(kind));

  it('finds its own items, and nothing else in the store', async () => {
    await store.update('scoreboard', () => 'other');
    await aTab().update('a', addPoint);
    await aTab().update('b', () => ({ points: 7 }));

    expect([await aTab().findAll(), notices.all]).toEqual([[{ points: 1 }, { points: 7 }], []]);
  });

  it('removes an item when the change gives undefined', async () => {
    await aTab().update('a', addPoint);
    await aTab().update('a', () => undefined);

    expect([await aTab().findAll(), await store.read('score a')]).toEqual([[], undefined]);
  });

  it('loses no update when several tabs make them at once', async () => {
    await Promise.all([aTab(), aTab(), aTab()].map((tab) => tab.update('a', addPoint)));

    expect(await aTab().findAll()).toEqual([{ points: 3 }]);
  });

  it('saves nothing if the change throws', async () => {
    await aTab().update('a', addPoint);

    await expect(aTab().update('a', refuse)).rejects.toThrow('refused');
    expect(await aTab().findAll()).toEqual([{ points: 1 }]);
  });

  it('leaves a damaged item unlisted, until a good copy replaces it', async () => {
    await store.update('score a', () => '{oops');
    await aTab().update('b', addPoint);
    expect([await aTab().findAll(), await store.read('score a')]).toEqual([[{ points: 1 }], '{oops']);
    expect(notices.all).toEqual([expect.stringContaining('saved score is damaged')]);

    await aTab().update('a', addPoint);

    expect(await aTab().findAll()).toHaveLength(2);
  });

  it('never lists or changes an item from a newer version', async () => {
    await store.update('score a', () => NEWER);

    await expect(aTab().update('a', addPoint)).rejects.toThrow(NewerDataError);
    expect([await aTab().findAll(), await store.read('score a')]).toEqual([[], NEWER]);
  });
});
