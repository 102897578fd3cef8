import { writeReplay } from '../../../src/index.ts';
import { replayToBase64 } from '../../../src/infrastructure/codecs/replayBase64.ts';
import { aFile } from '../../support/aFile.ts';
import { anAppWithReplays } from '../../support/anAppWithReplays.ts';
import { aMoment } from '../../support/recordings.ts';

describe('a player who opens replays', () => {
  it('gets each good file saved once, and a notice for each bad one', async () => {
    const { openReplay, library, notices } = anAppWithReplays();
    const bytes = writeReplay(aMoment(1));

    await openReplay.fromFiles(
      [
        aFile('a.pong', bytes),
        aFile('again.pong', bytes),
        aFile('cut.pong', bytes.slice(0, 50)),
        aFile('film.mp4', bytes, 1e9),
      ],
      false,
    );

    expect(library.all).toMatchObject([{ isStarred: true }]);
    expect(notices.all).toEqual([
      expect.stringMatching(/^cut.pong cannot be played, because the replay is truncated/),
      expect.stringMatching(/^film.mp4 .* too large/),
      '2 of 4 files are now in your replays.',
    ]);
  });

  it('is shown a single file at once, and a link too', async () => {
    const { openReplay, viewer, router } = anAppWithReplays();

    await openReplay.fromFiles([aFile('a.pong', writeReplay(aMoment(1)))], true);
    expect(viewer.replay.recording.seed).toBe(1);

    router.goTo('replay', { replay: replayToBase64(writeReplay(aMoment(2))) });
    expect(viewer.replay.recording.seed).toBe(2);
  });

  it('is told which of them cannot be played, with their match paused', async () => {
    const { openReplay, notices, router, playing } = anAppWithReplays();
    const folder = (name) => ({ name, size: 0, arrayBuffer: () => Promise.reject(new Error('folder')) });
    playing();

    router.goTo('replay', { replay: 'junk' });
    openReplay.fromLibrary({ contents: { file: 'junk' } });
    await openReplay.fromFiles([folder('old'), folder('new')], false);

    expect(router.screen).toBe('pause');
    expect(notices.all).toEqual([
      expect.stringMatching(/^This link cannot be played/),
      expect.stringMatching(/^That replay cannot be played/),
      'old cannot be read as a file.',
      'new cannot be read as a file.',
    ]);
  });

  it('does not get a notice for a bug in the game, which is thrown', () => {
    expect(() => anAppWithReplays().openReplay.fromLibrary({})).toThrow(TypeError);
  });
});
