import { preloadReplays } from '../../../src/application/replay/preloadReplays.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { Recording, writeReplay } from '../../../src/index.ts';
import { replayToBase64 } from '../../../src/infrastructure/codecs/replayBase64.ts';
import { aFile } from '../../support/aFile.ts';
import { aLab } from '../../support/aLab.ts';
import { anApp } from '../../support/anApp.ts';
import { anAppWithReplays } from '../../support/anAppWithReplays.ts';
import { aMoment } from '../../support/recordings.ts';
import { settled } from '../../support/signals.ts';

it('replays are fetched after the first point, and once', () => {
  const { local, features, playing, wait } = anApp();
  preloadReplays(local, features);
  playing({ rules: 'basic', target: 3 });

  wait(1.5);
  expect(features.added).toEqual([]);

  wait(60);
  expect(features.added).toEqual(['replays']);
});

describe('a finished match', () => {
  it('is in the library, and plays back to the same end', async () => {
    const app = anAppWithReplays();
    app.playing({ rules: 'basic', target: 3 });
    for (const key of [Key.W, Key.S]) {
      app.hold(key);
      app.wait(0.3);
    }
    app.wait(120);
    const end = app.current.view();
    await settled();

    app.replays.openEntry(app.library.entries[0]);
    app.wait(120);

    expect([end.status, app.router.screen, app.viewer.isPlaying]).toEqual(['GameOver', 'replay', false]);
    expect(app.current.view()).toEqual(end);
    expect(app.library.entries).toHaveLength(1);
  });

  it('is still on the result screen after its replay has been watched', () => {
    const app = anAppWithReplays();
    app.playing({ target: 3, right: 'cpu-5' }).wait(120);
    const { match } = app.current;

    app.router.goTo('replay', { replay: app.local.localMatch.recording });
    app.wait(1);
    app.tap(Key.Escape);

    expect([app.router.screen, app.current.match === match]).toEqual(['gameOver', true]);
  });

  it('is kept though replays load only after it, and one that is under way is not', async () => {
    const savedAfter = async (seconds) => {
      const app = anApp().playing({ rules: 'basic', target: 3 });
      app.wait(seconds);
      const { library } = anAppWithReplays(app.store, app);
      await settled();
      return library.entries.length;
    };

    expect([await savedAfter(2), await savedAfter(60)]).toEqual([0, 1]);
  });

  it('is saved once, as it ends', () => {
    const { local, library, playing, wait } = anAppWithReplays();
    const save = jest.spyOn(library, 'save');
    const savesBy = {};
    local.happened.connect(({ type }) => (savesBy[type] = save.mock.calls.length));

    playing({ rules: 'basic', target: 3 });
    wait(60);

    expect(savesBy).toMatchObject({ score: 0, gameOver: 1 });
  });

  it('in the lab is not saved', async () => {
    const { lab, library, tap, wait } = aLab(anAppWithReplays());

    tap('Space');
    wait(200);
    await settled();

    expect([lab.match.status, library.entries]).toEqual(['GameOver', []]);
  });

  it('that was played online is kept, unless it never began', async () => {
    const { replays, library } = anAppWithReplays();

    replays.save(new Recording('basic', 1, { left: 'Ann', right: 'Bo' }));
    replays.save(aMoment(1).recording);
    await settled();

    expect(library.entries).toMatchObject([{ ticks: 10, players: { right: 'cpu-3' }, score: { left: 0, right: 0 } }]);
  });
});

describe('a player who brings replays', () => {
  it('has the good files kept, once each, and the bad named', async () => {
    const { replays, library, notices } = anAppWithReplays();
    const bytes = writeReplay(aMoment(1));

    await replays.import([
      aFile('a.pong', bytes),
      aFile('again.pong', bytes),
      aFile('cut.pong', bytes.slice(0, 50)),
      aFile('film.mp4', bytes, 1e9),
    ]);

    expect(library.entries).toMatchObject([{ isKept: true }]);
    expect(notices.all).toEqual([
      expect.stringMatching(/^cut.pong cannot be played, because the replay is truncated/),
      expect.stringMatching(/^film.mp4 .* too large/),
      '2 of 4 files are now in your replays.',
    ]);
  });

  it('is shown a lone file at once, and a link too', async () => {
    const { replays, viewer, router } = anAppWithReplays();

    await replays.import([aFile('a.pong', writeReplay(aMoment(1)))]);
    expect(viewer.replay.recording.seed).toBe(1);

    router.goTo('replay', { replay: replayToBase64(writeReplay(aMoment(2))) });
    expect(viewer.replay.recording.seed).toBe(2);
  });

  it('is told which of them cannot be played, with their match paused', async () => {
    const { replays, notices, router, playing } = anAppWithReplays();
    const folder = (name) => ({ name, size: 0, arrayBuffer: () => Promise.reject(new Error('folder')) });
    playing();

    router.goTo('replay', { replay: 'junk' });
    replays.openEntry({ file: 'junk' });
    await replays.import([folder('old'), folder('new')]);

    expect(router.screen).toBe('pause');
    expect(notices.all).toEqual([
      expect.stringMatching(/^This link cannot be played/),
      expect.stringMatching(/^That replay cannot be played/),
      'old cannot be read as a file.',
      'new cannot be read as a file.',
    ]);
  });

  it('is not blamed for a fault of the game’s own', () => {
    expect(() => anAppWithReplays().replays.openEntry({})).toThrow(TypeError);
  });
});
