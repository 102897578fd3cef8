import { MAX_RECENT_REPLAYS } from '../../../src/domain/replay/index.ts';
import { writeReplay } from '../../../src/index.ts';
import { anAppWithReplays } from '../../support/anAppWithReplays.ts';
import { aStore } from '../../support/aStore.ts';
import { aMoment } from '../../support/recordings.ts';

describe('the library', () => {
  it('drops the oldest, but never one that was kept, even by another tab', async () => {
    const store = aStore();
    const [{ library }, otherTab] = [anAppWithReplays(store), anAppWithReplays(store)];
    await library.save(aMoment(0));
    const [oldest] = library.entries;

    await otherTab.library.keep(oldest, true);
    await library.delete(oldest);
    for (let seed = 1; seed <= MAX_RECENT_REPLAYS + 2; seed++) await library.save(aMoment(seed));

    const seeds = library.entries.map((entry) => library.replayIn(entry).recording.seed);
    expect([seeds.length, ...seeds.slice(-2)]).toEqual([MAX_RECENT_REPLAYS + 1, 3, 0]);
  });

  it('lists around a damaged entry, and leaves it be', async () => {
    const { library, store, notices } = anAppWithReplays(aStore({ 'replay 1': '{oops' }));

    await library.save(aMoment(1));

    expect([library.entries.length, store.texts['replay 1']]).toEqual([1, '{oops']);
    expect(notices.all).toEqual([expect.stringContaining('is damaged')]);
  });

  it('mends a damaged entry when the same replay is imported again', async () => {
    const { library, store } = anAppWithReplays();
    await library.save(aMoment(1));
    store.texts[Object.keys(store.texts)[0]] = '{oops';

    expect([await library.keepAll([aMoment(1)]), library.entries.length]).toEqual([1, 1]);
  });

  it('says so when it cannot save, and does not claim to have kept anything', async () => {
    const { library, notices } = anAppWithReplays(Object.assign(aStore(), { isFull: true }));
    const replay = aMoment(1);

    await library.save(replay, true);

    expect([library.isKept(replay), notices.all]).toEqual([false, [expect.stringContaining('cannot be saved')]]);
  });

  it('does not count kept replays among the recent, nor drop one for being no longer kept', async () => {
    const { library } = anAppWithReplays();
    const oldest = aMoment(0);
    await library.save(oldest, true);
    for (let seed = 1; seed <= MAX_RECENT_REPLAYS; seed++) await library.save(aMoment(seed));

    await library.save(aMoment(100), true);
    await library.save(aMoment(101));
    await library.save(oldest, false);
    expect(library.entries).toHaveLength(MAX_RECENT_REPLAYS + 2);

    await library.save(aMoment(102));
    expect(library.replayIn(library.entries.at(-1)).recording.seed).toBe(0);
  });

  it('knows which replay is kept, and asks the browser to protect even the others', async () => {
    const { library, store } = anAppWithReplays();
    const [passing, favourite] = [aMoment(1), aMoment(2)];
    await library.save(passing);
    expect(store.isProtected).toBe(true);

    await library.save(favourite, true);

    expect([library.isKept(passing), library.isKept(favourite)]).toEqual([false, true]);
  });

  it('finds its own on the next visit, among all else that is stored, and can delete them', async () => {
    const store = aStore({ settings: '{}' });
    await anAppWithReplays(store).library.save(aMoment(1));
    const { library, notices } = anAppWithReplays(store);
    expect(library.entries).toEqual([]);

    await library.load();
    await library.delete(library.entries[0]);

    expect([store.texts, notices.all]).toEqual([{ settings: '{}' }, []]);
  });

  it('packs a replay once', () => {
    const { library } = anAppWithReplays();
    const replay = aMoment(1);

    expect(library.fileOf(replay)).toEqual(writeReplay(replay));
    expect(library.fileOf(replay)).toBe(library.fileOf(replay));
  });
});
