import { anApp } from '../../support/anApp.ts';

describe('assists', () => {
  it('slow the whole game down', () => {
    const app = anApp().playing();

    app.settings.set({ pace: 0.5 });
    app.wait(1);

    expect(app.current.view().tick).toBe(60);
  });

  it.each([
    [{ left: 'human', right: 'human' }, [192, 144]],
    [{ left: 'cpu-1', right: 'human' }, [96, 192]],
    [{ left: 'cpu-1', right: 'cpu-1' }, [96, 96]],
  ])('give each person their own size of paddle, and the CPU none: %j', (setup, heights) => {
    const app = anApp();
    app.settings.set({ paddleSize1: 2, paddleSize2: 1.5 });

    const { left, right } = app.playing(setup).current.view();

    expect([left.height, right.height]).toEqual(heights);
  });
});
