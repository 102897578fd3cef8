import { Key } from '../../../src/domain/game/index.ts';
import { Recording } from '../../../src/index.ts';
import { aLab } from '../../support/aLab.ts';
import { anApp } from '../../support/anApp.ts';
import { anAppWithReplays } from '../../support/anAppWithReplays.ts';
import { aMoment } from '../../support/recordings.ts';
import { settled } from '../../support/signals.ts';

it('the replay feature is preloaded once, after the first point', () => {
  const { features, playing, wait } = anApp();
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

    app.openReplay.fromLibrary(app.library.all[0]);
    app.wait(120);

    expect([end.status, app.router.screen, app.viewer.isPlaying]).toEqual(['GameOver', 'replay', false]);
    expect(app.current.view()).toEqual(end);
    expect(app.library.all).toHaveLength(1);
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

  it('is saved even if the replay feature loads after the player has left it, and an unfinished one is not', async () => {
    const savedAfter = async (seconds) => {
      const app = anApp().playing({ rules: 'basic', target: 3 });
      app.wait(seconds);
      app.router.reset();
      const { library } = anAppWithReplays(app.store, app);
      await settled();
      return library.all.length;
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

    expect([lab.match.status, library.all]).toEqual(['GameOver', []]);
  });

  it('that was played online is saved, unless it never began', async () => {
    const { library } = anAppWithReplays();

    library.autoSave(new Recording('basic', 1, { left: 'Ann', right: 'Bo' }));
    library.autoSave(aMoment(1).recording);
    await settled();

    expect(library.all).toMatchObject([
      { contents: { ticks: 10, players: { right: 'cpu-3' }, score: { left: 0, right: 0 } } },
    ]);
  });
});
