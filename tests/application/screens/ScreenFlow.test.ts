import { Notices } from '../../../src/application/screens/Notices.ts';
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

  it('stays on the crash screen', () => {
    const screens = new ScreenFlow();

    screens.changeTo('crash');
    screens.changeTo('match');

    expect(screens.current).toBe('crash');
  });
});

describe('a notice', () => {
  it('is shown once, and waits until the title has been seen and left', () => {
    const screens = new ScreenFlow();
    const notices = new Notices(screens);
    screens.changeTo('match');

    notices.post('Mind the gap.');
    notices.post('Mind the gap.');
    screens.changeTo('title');
    expect(notices.all).toEqual(['Mind the gap.']);

    screens.changeTo('match');
    expect(notices.all).toEqual([]);
  });
});
