import { FirstPoint } from '../../../src/application/replay/FirstPoint.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { Recording, writeReplay } from '../../../src/index.ts';
import { toText } from '../../../src/infrastructure/codecs/replayBase64.ts';
import { aFile } from '../../support/aFile.ts';
import { anApp } from '../../support/anApp.ts';
import { anAppWithReplays } from '../../support/anAppWithReplays.ts';
import { aMoment } from '../../support/recordings.ts';
import { settled } from '../../support/signals.ts';

it('replays are fetched after the first point, and once', () => {
  const { host, features, playing, wait } = anApp();
  new FirstPoint(host, features);
  playing({ rules: 'basic', target: 3 });

  wait(1.5);
  expect(features.added).toEqual([]);

  wait(60);
  expect(features.added).toEqual(['replays']);
});

describe('a finished match', () => {
  it('is in the library, and plays back to the same end', async () => {
    const room = anAppWithReplays();
    room.playing({ rules: 'basic', target: 3 });
    for (const key of [Key.W, Key.S]) {
      room.hold(key);
      room.wait(0.3);
    }
    room.wait(120);
    const end = room.host.view();
    await settled();

    room.replays.openEntry(room.library.entries[0]);
    room.wait(120);

    expect([end.status, room.router.current, room.viewer.isPlaying]).toEqual(['GameOver', 'replay', false]);
    expect(room.host.view()).toEqual(end);
    expect(room.library.entries).toHaveLength(1);
  });

  it('is still on the result screen after its replay has been watched', () => {
    const room = anAppWithReplays();
    room.playing({ target: 3, right: 'cpu-5' }).wait(120);
    const { match } = room.host;

    room.host.watchReplay();
    room.wait(1);
    room.tap(Key.Escape);

    expect([room.router.current, room.host.match === match]).toEqual(['gameOver', true]);
  });

  it('is kept though replays load only after it, and one that is under way is not', async () => {
    const savedAfter = async (seconds) => {
      const table = anApp().playing({ rules: 'basic', target: 3 });
      table.wait(seconds);
      const { library } = anAppWithReplays(table.store, table);
      await settled();
      return library.entries.length;
    };

    expect([await savedAfter(2), await savedAfter(60)]).toEqual([0, 1]);
  });

  it.each([
    ['fresh', 1],
    ['lab', 0],
  ])('of the kind %s is saved %i times, as it ends', (kind, saves) => {
    const { host, library, playing, wait } = anAppWithReplays();
    const save = jest.spyOn(library, 'save');
    playing({ rules: 'basic', target: 3 }).host.match.kind = kind;
    const savesBy = {};
    host.addListener({ onEvent: ({ type }) => (savesBy[type] = save.mock.calls.length) });

    wait(60);

    expect(savesBy).toMatchObject({ score: 0, gameOver: saves });
  });

  it('that was played online is kept, unless it never began', async () => {
    const { host, library } = anAppWithReplays();

    host.recorded.emit(new Recording('basic', 1, { left: 'Ann', right: 'Bo' }));
    host.recorded.emit(aMoment(1).recording);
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
    const { replays, viewer } = anAppWithReplays();

    await replays.import([aFile('a.pong', writeReplay(aMoment(1)))]);
    expect(viewer.replay.recording.seed).toBe(1);

    replays.openLink(toText(writeReplay(aMoment(2))));
    expect(viewer.replay.recording.seed).toBe(2);
  });

  it('is told which of them cannot be played, with their match paused', async () => {
    const { replays, notices, router, playing } = anAppWithReplays();
    const folder = (name) => ({ name, size: 0, arrayBuffer: () => Promise.reject(new Error('folder')) });
    playing();

    replays.openLink('junk');
    replays.openEntry({ file: 'junk' });
    await replays.import([folder('old'), folder('new')]);

    expect(router.current).toBe('pause');
    expect(notices.all).toEqual([
      expect.stringMatching(/^This link cannot be played/),
      expect.stringMatching(/^That replay cannot be played/),
      'old cannot be read as a file.',
      'new cannot be read as a file.',
    ]);
  });

  it('is not blamed for a fault of the game’s own', () => {
    expect(() => anAppWithReplays().replays.openLink(undefined)).toThrow(TypeError);
  });
});
