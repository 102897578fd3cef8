import { playedMatchOf } from '../../../src/application/career/RecordsService.ts';
import { DEFAULT_SETUP } from '../../../src/application/setup/MatchSetup.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { anApp } from '../../support/anApp.ts';
import { changesOf } from '../../support/signals.ts';

describe('a local match', () => {
  it('goes from the title through pause and game over to a rematch, on the keyboard alone', () => {
    const app = anApp();
    const visited = changesOf(() => app.router.screen);

    app.tap(Key.Space);
    app.tap(Key.Escape);
    app.tap(Key.Space);
    app.hold(Key.W);
    app.wait(200);
    expect(app.current.view()).toMatchObject({ status: 'GameOver', paused: false, right: { score: 11 } });

    app.tap(Key.Space);
    expect(app.current.view()).toMatchObject({ status: 'Playing', tick: 0, right: { score: 0 } });
    expect(visited).toEqual(['match', 'pause', 'match', 'gameOver', 'match']);
  });

  it('waits, ready to serve, until Space', () => {
    const app = anApp();

    app.router.openMatch({ setup: DEFAULT_SETUP, seed: 7 });
    app.current.interrupt();
    app.wait(3);
    expect(app.current.view()).toMatchObject({ status: 'Start', tick: 0, paused: false });

    app.tap(Key.Space);
    app.frame(100);
    expect(app.current.view()).toMatchObject({ status: 'Playing', tick: 12 });
  });

  it('has no view and plays no tick until the court is ready', () => {
    const app = anApp({ courtReady: false }).playing();

    app.wait(3);
    expect(app.current.view()).toBeUndefined();

    void app.features.add('court');
    app.frame(100);
    expect(app.current.view().tick).toBe(12);
  });

  it('ignores every command until there is a match', () => {
    const { local, current, router, frames } = anApp();

    for (const command of ['start', 'rematch', 'pause', 'resume']) local[command]();
    current.interrupt();
    frames.arrived.emit(100);

    expect([router.screen, current.match, current.isPlaying]).toEqual(['title', undefined, false]);
  });

  it('keeps a key tap when it is started a second time, and stays in play', () => {
    const app = anApp().playing();
    const changed = changesOf(() => app.current.isPlaying);

    app.tap(Key.W);
    app.local.start();
    app.frame(100);

    expect([app.y('left'), changed]).toEqual([-5, []]);
  });

  it('has a rematch that uses the current paddle size setting', () => {
    const { current, local, settings } = anApp().playing();
    settings.set({ paddleSize1: 2 });

    local.rematch();

    expect(current.view().left.height).toBe(192);
  });

  it('is paused by the first Back, and left by the second', () => {
    const { current, router } = anApp().playing();

    router.requestBack(2);
    expect([router.screen, current.view().paused]).toEqual(['pause', true]);
    router.requestBack(1);
    expect([router.screen, current.view()]).toEqual(['title', undefined]);
  });

  it('is paused by any screen that covers it', () => {
    const { router } = anApp().playing();

    router.goTo('map');
    router.goBack();

    expect(router.screen).toBe('pause');
  });

  it('remembers its longest rally', () => {
    const { local, wait } = anApp().playing({ left: 'cpu-5', right: 'cpu-5' });
    const rallies = changesOf(() => local.match.rally);

    wait(20);

    expect(playedMatchOf(local.localMatch).highlights.longestRally).toBe(Math.max(1, ...rallies));
  });

  it.each([
    ['stall of 1 s', (app) => app.frame(1000)],
    [
      'tab hidden for 30 s',
      (app) => {
        app.current.interrupt();
        app.frame(30_000);
        app.tap(Key.Space);
      },
    ],
  ])('goes on from the same place, after a countdown, following a %s', (_, disturb) => {
    const app = anApp().playing();
    app.wait(1.5);
    const before = app.current.view();
    const beats = changesOf(() => app.current.countdown);

    disturb(app);
    app.wait(1.4);
    expect(app.current.view()).toEqual({ ...before, paused: true });

    app.frame(100);
    app.frame(50);
    expect(beats).toEqual([3, 2, 1, 0]);
    expect(app.current.view().tick - before.tick).toBeGreaterThan(0);
    expect(app.current.view().tick - before.tick).toBeLessThanOrEqual(12);
  });

  it.each([
    ['paused', (app) => app.current.pause()],
    ['left', (app) => app.router.reset()],
    ['crashed', (app) => app.router.goTo('crash')],
    ['replaced by one that has yet to start', (app) => app.router.openMatch({ setup: DEFAULT_SETUP })],
  ])('asks for no more frames once it is %s', (_, stop) => {
    const app = anApp().playing();
    app.frame();
    expect(app.frames.isRequested).toBe(true);

    stop(app);
    app.frame();

    expect(app.frames.isRequested).toBe(false);
  });
});
