import { Router } from '../../../src/application/navigation/Router.ts';

describe('the screen flow', () => {
  it('tells the old screen and the new, and only when they differ', () => {
    const router = new Router();
    const changed = jest.fn();
    router.changed.connect(changed);

    router.changeTo('match');
    router.changeTo('match');

    expect(changed.mock.calls).toEqual([['title', 'match']]);
  });

  it.each([
    ['onlineMatch', true, true],
    ['replay', false, true],
    ['pause', false, false],
  ])('knows whether the %s screen is live, and whether it shows the court', (screen, isLive, showsCourt) => {
    const router = new Router();

    router.changeTo(screen);

    expect([router.isLive, router.showsCourt]).toEqual([isLive, showsCourt]);
  });

  it('stays on the crash screen', () => {
    const router = new Router();

    router.changeTo('crash');
    router.changeTo('match');

    expect(router.current).toBe('crash');
  });

  it('goes back the way it came', () => {
    const router = new Router();
    for (const screen of ['settings', 'title', 'replays', 'replay', 'match', 'pause', 'settings', 'controls'])
      router.changeTo(screen);

    expect(['pause', 'replay'].map((screen) => router.cameBy(screen))).toEqual([true, false]);

    const wayBack = Array.from({ length: 5 }, () => (router.goBack(), router.current));

    expect(wayBack).toEqual(['settings', 'pause', 'match', 'title', 'title']);
  });
});
