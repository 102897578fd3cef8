import { Key } from '../../../src/domain/game/index.ts';
import { settingsFormat } from '../../../src/infrastructure/storage/formats/settingsFormats.ts';
import { anApp } from '../../support/anApp.ts';
import { aStore } from '../../support/aStore.ts';
import { fc, fuzzRuns } from '../../support/fc.ts';

async function visit(store) {
  const app = anApp({ store });
  await Promise.all([app.settings.load(), app.lastSetup.load()]);
  return app;
}

const set = (values) => (settings) => ({ ...settings, ...values });
const defaults = anApp().settings.value;
const defaultData = settingsFormat.toData(defaults);
const saved = (data, version = 1) => JSON.stringify({ version, data });

describe('settings and the match setup', () => {
  it('are there on the next visit', async () => {
    const store = aStore();
    const first = await visit(store);
    first.lastSetup.choose({ right: 'cpu-4', rules: 'basic' });
    first.lastSetup.switchPlayers();
    expect(first.lastSetup.value).toMatchObject({ left: 'human', right: 'human' });
    await first.settings.change(set({ theme: '1972' }));
    await first.lastSetup.load();

    const second = await visit(store);
    second.lastSetup.switchPlayers();
    second.tap(Key.Space);

    expect(second.settings.value.theme).toBe('1972');
    expect(second.current.match.setup).toMatchObject({ left: 'human', right: 'cpu-4', rules: 'basic', target: 3 });
    expect([second.notices.all, Object.keys(store.texts).sort()]).toEqual([[], ['match options', 'settings']]);
  });

  it('remember a CPU that played on the left', () => {
    const { lastSetup } = anApp();
    lastSetup.choose({ left: 'cpu-3', right: 'human' });

    lastSetup.switchPlayers();
    lastSetup.switchPlayers();

    expect(lastSetup.value).toMatchObject({ left: 'human', right: 'cpu-3' });
  });

  it('start with sound on, eyes-free off, and the contrast that the device asks for', () => {
    const { settings } = anApp({ device: { prefersContrast: true } });

    expect(settings.value).toMatchObject({ theme: 'contrast', isMuted: false, isEyesFree: false });
  });

  it.each([
    ['system', true, true],
    ['system', false, false],
    ['full', true, false],
    ['reduced', false, true],
  ])(
    'with motion at %s, where the device prefers reduced motion: %s, reduce it: %s',
    (motion, prefersReducedMotion, isReduced) => {
      const { settings } = anApp({ device: { prefersReducedMotion } });

      settings.set({ motion });

      expect(settings.isMotionReduced).toBe(isReduced);
    },
  );

  it('keep the changes of two tabs', async () => {
    const store = aStore();
    const [one, other] = [await visit(store), await visit(store)];

    await one.settings.change(set({ volume: 10 }));
    await other.settings.change(set({ pace: 0.5 }));

    expect((await visit(store)).settings.value).toMatchObject({ volume: 10, pace: 0.5 });
  });
});

describe('when storage fails', () => {
  it('because it is blocked, the game starts on defaults, says so once, and keeps changes for the visit', async () => {
    const { settings, notices } = await visit(Object.assign(aStore(), { isBlocked: true }));
    expect(settings.value).toEqual(defaults);

    await settings.change(set({ volume: 10 }));

    expect(settings.value.volume).toBe(10);
    expect(notices.all).toEqual([expect.stringContaining('blocked or full')]);
  });

  it('because it is full, a change is saved with the next one that fits', async () => {
    const store = Object.assign(aStore(), { isFull: true });
    const { settings, notices } = await visit(store);
    await settings.change(set({ volume: 10 }));
    expect(notices.all).toHaveLength(1);

    store.isFull = false;
    await settings.change(set({ pace: 0.5 }));

    expect((await visit(store)).settings.value).toMatchObject({ volume: 10, pace: 0.5 });
  });

  it.each([
    ['cut short', saved(defaultData).slice(0, 40)],
    ['empty', ''],
    ['missing its version', JSON.stringify({ data: defaultData })],
    ['out of range', saved({ ...defaultData, volume: 900 })],
    ['oversized', saved(defaultData) + ' '.repeat(100_000)],
  ])('with text that is %s, the text is set aside after any earlier copy, and the player is told', async (_, text) => {
    const store = aStore({ settings: text, 'settings set aside': 'earlier' });

    const { settings, notices } = await visit(store);

    expect(settings.value).toEqual(defaults);
    expect(notices.all).toEqual([expect.stringContaining('settings could not be read')]);
    expect(store.texts['settings set aside']).toBe(`earlier\n${text}`);
    expect((await visit(store)).notices.all).toEqual([]);
  });

  it.each([
    ['corrupt, with no room for a copy', '{oops', true, 'blocked or full'],
    ['from a newer version', saved({ hologram: true }, 2), false, 'newer version'],
  ])('with text that is %s, the text is never overwritten', async (_, text, isFull, notice) => {
    const store = Object.assign(aStore({ settings: text }), { isFull });
    const { settings, notices } = await visit(store);

    await settings.change(set({ volume: 10 }));

    expect(store.texts).toEqual({ settings: text });
    expect(notices.all).toEqual([expect.stringContaining(notice)]);
  });

  it('in two tabs at once, the second tab does not erase what the first has just saved', async () => {
    const store = aStore({ settings: '{oops' });
    jest.spyOn(store, 'read').mockImplementationOnce(async () => {
      store.texts.settings = saved({ ...defaultData, volume: 10 });
      return '{oops';
    });

    const { settings } = await visit(store);

    expect(settings.value.volume).toBe(10);
  });

  it('whatever is stored, a match can be played and the text is either used or kept', async () => {
    const damaged = fc
      .tuple(fc.constantFrom(...Object.keys(defaults)), fc.jsonValue({ maxDepth: 2 }))
      .map(([name, value]) => saved({ ...defaultData, [name]: value }));

    await fc.assert(
      fc.property(fc.oneof(damaged, fc.json({ maxDepth: 2 }), fc.string()), async (text) => {
        const store = aStore({ settings: text });
        const app = await visit(store);
        app.playing().frame(100);

        expect(app.current.view().tick).toBeGreaterThan(0);
        expect(Object.values(store.texts)).toContain(text);
      }),
      { numRuns: fuzzRuns(100) },
    );
  });
});
