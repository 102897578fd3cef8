import { DEFAULT_SETUP } from '../../../src/application/setup/MatchSetup.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { anApp } from '../../support/anApp.ts';
import { listenTo } from '../../support/signals.ts';

describe('a hosted match', () => {
  it('goes from the title through pause and game over to a rematch, on the keyboard alone', () => {
    const table = anApp();
    const visited = [];
    table.router.changed.connect((from, to) => visited.push(`${from} to ${to}`));

    table.tap(Key.Space);
    table.tap(Key.Escape);
    table.tap(Key.Space);
    table.hold(Key.W);
    table.wait(200);
    expect(table.host.view()).toMatchObject({ status: 'GameOver', paused: false, right: { score: 11 } });

    table.tap(Key.Space);
    expect(table.host.view()).toMatchObject({ status: 'Playing', tick: 0, right: { score: 0 } });
    expect(visited).toEqual([
      'title to match',
      'match to pause',
      'pause to match',
      'match to gameOver',
      'gameOver to match',
    ]);
  });

  it('waits, ready to serve, until Space', () => {
    const table = anApp();

    table.host.open(DEFAULT_SETUP, 7);
    table.host.interrupt();
    table.wait(3);
    expect(table.host.view()).toMatchObject({ status: 'Start', tick: 0, paused: false });

    table.tap(Key.Space);
    table.frame(100);
    expect(table.host.view()).toMatchObject({ status: 'Playing', tick: 12 });
  });

  it('has no view and plays no tick until the court is ready', () => {
    const table = anApp({ courtReady: false }).playing();

    table.wait(3);
    expect([table.host.isCourtReady, table.host.view()]).toEqual([false, undefined]);

    table.host.onCourtReady();
    table.frame(100);
    expect(table.host.view().tick).toBe(12);
  });

  it('has nothing to do, and does nothing, until there is one', () => {
    const { host, router, frames } = anApp();
    const wanted = listenTo(host.replayWanted);
    router.changeTo('lab');

    for (const deed of ['start', 'rematch', 'watchReplay', 'interrupt', 'resume', 'setPace']) host[deed]();
    frames.arrived.emit(100);

    expect([router.current, host.match, host.isPlaying]).toEqual(['lab', undefined, false]);
    expect(wanted).not.toHaveBeenCalled();
  });

  it('loses no tap to a second start, and tells of no change while it is simply played', () => {
    const table = anApp().playing();
    const changed = listenTo(table.host.changed);

    table.tap(Key.W);
    table.host.start();
    table.frame(100);

    expect([table.y('left'), changed.mock.calls]).toEqual([-5, []]);
  });

  it('has a rematch with the paddles that are asked for by then', () => {
    const { host, settings } = anApp().playing();
    settings.set({ paddleSize1: 2 });

    host.rematch();

    expect(host.view().left.height).toBe(192);
  });

  it('is paused by a pace of nothing', () => {
    const { host } = anApp().playing();

    host.setPace(0);

    expect(host.view().paused).toBe(true);
  });

  it('is left for the title, or for a screen that leads back to it', () => {
    const { host, router, playing } = anApp().playing();
    host.leave();
    expect(router.current).toBe('title');

    playing().host.leave('training');
    router.goBack();
    expect(router.current).toBe('title');
  });

  it.each([
    ['stall of 1 s', (table) => table.frame(1000)],
    [
      'tab hidden for 30 s',
      (table) => {
        table.host.interrupt();
        table.frame(30_000);
        table.tap(Key.Space);
      },
    ],
  ])('goes on from the same place, after a countdown, following a %s', (_, disturb) => {
    const table = anApp().playing();
    table.wait(1.5);
    const before = table.host.view();
    const beats = new Set();
    table.host.changed.connect(() => beats.add(table.host.match.countdown));

    disturb(table);
    table.wait(1.4);
    expect(table.host.view()).toEqual({ ...before, paused: true });

    table.frame(100);
    table.frame(50);
    expect([...beats]).toEqual([3, 2, 1, 0]);
    expect(table.host.view().tick - before.tick).toBeGreaterThan(0);
    expect(table.host.view().tick - before.tick).toBeLessThanOrEqual(12);
  });

  it.each([
    ['paused', (table) => table.host.pause()],
    ['left', (table) => table.host.leave()],
    ['crashed', (table) => table.router.changeTo('crash')],
    ['replaced by one that has yet to start', (table) => table.host.open(DEFAULT_SETUP)],
  ])('asks for no more frames once it is %s', (_, stop) => {
    const table = anApp().playing();
    table.frame();
    expect(table.frames.isRequested).toBe(true);

    stop(table);
    table.frame();

    expect(table.frames.isRequested).toBe(false);
  });
});
