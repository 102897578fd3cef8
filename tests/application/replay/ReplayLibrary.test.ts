import { presets } from '../../../src/domain/game/index.ts';
import { MAX_UNSTARRED_REPLAYS, Replay } from '../../../src/domain/replay/index.ts';
import { anAppWithReplays } from '../../support/anAppWithReplays.ts';
import { aStore } from '../../support/aStore.ts';
import { aMoment, aRecording } from '../../support/recordings.ts';
import { settled } from '../../support/signals.ts';

const seedOf = ({ id }) => Number.parseInt(id);

describe('the replay library', () => {
  it('drops the oldest replays, but never a starred one, even if another tab starred it', async () => {
    const store = aStore();
    const [{ library }, otherTab] = [anAppWithReplays(store), anAppWithReplays(store)];
    await library.save(aMoment(0));
    const [oldest] = library.all;
    await otherTab.library.setStar(oldest, true);

    await library.delete(oldest, 'it');
    for (let seed = 1; seed <= MAX_UNSTARRED_REPLAYS + 2; seed++) await library.save(aMoment(seed));

    const seeds = library.all.map(seedOf);
    expect([seeds.length, ...seeds.slice(-2)]).toEqual([MAX_UNSTARRED_REPLAYS + 1, 3, 0]);
  });

  it('does not drop an old replay when its star is removed', async () => {
    const { library } = anAppWithReplays();
    const oldest = aMoment(0);
    await library.setStar(oldest, true);
    for (let seed = 1; seed <= MAX_UNSTARRED_REPLAYS; seed++) await library.save(aMoment(seed));

    await library.setStar(oldest, false);
    expect(library.all).toHaveLength(MAX_UNSTARRED_REPLAYS + 1);

    await library.save(aMoment(100));
    expect(library.all.map(seedOf).slice(-2)).toEqual([3, 0]);
  });

  it('keeps the star of a replay that is saved again', async () => {
    const { library } = anAppWithReplays();
    await library.setStar(aMoment(1), true);
    await library.save(aMoment(1));
    await library.save(aMoment(2));

    expect([library.isStarred(aMoment(1)), library.isStarred(aMoment(2))]).toEqual([true, false]);
  });

  it('asks the browser not to evict the replays, starred or not', async () => {
    const { library, store } = anAppWithReplays();
    await library.save(aMoment(1));

    expect(store.isProtected).toBe(true);
  });

  it('repairs a damaged replay when the same match is imported again', async () => {
    const { library, store } = anAppWithReplays();
    await library.save(aMoment(1));
    store.texts[Object.keys(store.texts)[0]] = '{oops';

    expect([await library.starAll([aMoment(1)]), library.all.length]).toEqual([1, 1]);
  });

  it('warns when it cannot save, and shows no star', async () => {
    const { library, notices } = anAppWithReplays(Object.assign(aStore(), { isFull: true }));
    await library.setStar(aMoment(1), true);

    expect([library.isStarred(aMoment(1)), notices.all]).toEqual([false, [expect.stringContaining('cannot be saved')]]);
  });

  it('names the preset of a replay, and none for custom rules', async () => {
    const { library } = anAppWithReplays();
    await library.save(aMoment(1));
    await library.save(new Replay(aRecording({ rules: { ...presets.basic, serveSpeed: 333 }, maxTicks: 10 })));

    expect(library.all.map(({ contents }) => contents.rules)).toEqual([undefined, 'basic']);
  });
});

describe('deleting a replay', () => {
  async function aNextVisit() {
    const store = aStore({ settings: '{}' });
    await anAppWithReplays(store).library.save(aMoment(1));
    const app = anAppWithReplays(store);
    await app.library.load();
    return { ...app, saved: app.library.all[0] };
  }

  it('removes it alone, and can be undone once there is room', async () => {
    const { library, saved, store, notices } = await aNextVisit();
    const undo = () => (notices.undo(notices.shown.find((notice) => notice.undo)), settled());
    await library.delete(saved, 'the final');
    expect([store.texts, notices.all]).toEqual([{ settings: '{}' }, ['Deleted the final.']]);

    store.isFull = true;
    await undo();
    expect(library.all).toEqual([]);

    store.isFull = false;
    await undo();
    expect(library.all).toEqual([saved]);
  });

  it('is refused while it has a star', async () => {
    const { library, saved, notices } = await aNextVisit();
    await library.setStar(saved, true);
    await library.delete(library.all[0], 'the final');

    expect([library.all.length, notices.all]).toEqual([1, [expect.stringContaining('Take its star off')]]);
  });

  it('offers no undo if it fails', async () => {
    const { library, saved, store, notices } = await aNextVisit();
    store.isBlocked = true;
    await library.delete(saved, 'the final');

    expect(notices.all).toEqual([expect.stringContaining('could not be deleted')]);
  });
});
