import { ScreenFlow } from '../../../src/application/screens/ScreenFlow.ts';

describe('the screen flow', () => {
  it('tells the old screen and the new, and only when they differ', () => {
    const screens = new ScreenFlow();
    const changed = jest.fn();
    screens.changed.connect(changed);

    screens.changeTo('match');
    screens.changeTo('match');

    expect(changed.mock.calls).toEqual([['title', 'match']]);
  });

  it.each([
    ['onlineMatch', true, true],
    ['replay', false, true],
    ['pause', false, false],
  ])('knows whether the %s screen is live, and whether it shows the court', (screen, isLive, showsCourt) => {
    const screens = new ScreenFlow();

    screens.changeTo(screen);

    expect([screens.isLive, screens.showsCourt]).toEqual([isLive, showsCourt]);
  });

  it('stays on the crash screen', () => {
    const screens = new ScreenFlow();

    screens.changeTo('crash');
    screens.changeTo('match');

    expect(screens.current).toBe('crash');
  });

  it('goes back the way it came', () => {
    const screens = new ScreenFlow();
    for (const screen of ['settings', 'title', 'replays', 'replay', 'match', 'pause', 'settings', 'controls'])
      screens.changeTo(screen);

    expect(['pause', 'replay'].map((screen) => screens.cameBy(screen))).toEqual([true, false]);

    const wayBack = Array.from({ length: 5 }, () => (screens.goBack(), screens.current));

    expect(wayBack).toEqual(['settings', 'pause', 'match', 'title', 'title']);
  });
});
