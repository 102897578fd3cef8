import { RemoteInterpolation } from '../../../src/infrastructure/netcode/client/RemoteInterpolation.ts';
import { Rollback } from '../../../src/infrastructure/netcode/client/Rollback.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { listenTo } from '../../support/signals.ts';

/** Both paddles move down slowly, and the ball stays where it is put unless it is given a speed. */
function aView(side, ball = {}) {
  const builder = aGame().withBall({ vx: 1e-6, ...ball });
  const slowlyDown = { left: 0.25, right: 0.25 };
  const rollback = new Rollback(builder.build(), side);
  rollback.restart(builder.build().snapshot(), slowlyDown, false);
  const interpolation = new RemoteInterpolation(rollback);
  const view = {
    rollback,
    interpolation,
    withDelay: (delay, times = 500) => {
      for (let count = 0; count < times; count++) interpolation.recordDelay(delay);
      return view;
    },
    /** Gives how many ticks ago the ball is drawn. */
    play: (ticks) => {
      for (let tick = 0; tick < ticks; tick++) {
        rollback.advance(0.25);
        interpolation.moveTo(rollback.present);
      }
      return Number((rollback.present - interpolation.ballTick).toFixed(2));
    },
    /** It turns out that things were somewhere else. */
    correct: (place, paddles = { left: 0, right: 0 }) => {
      const { snapshot } = rollback.at(0);
      const truth = { ...snapshot, ball: { ...snapshot.ball, ...place }, paddles };
      interpolation.smoothCorrection(() => rollback.restart(truth, slowlyDown, true));
    },
  };
  return view;
}

describe('what is drawn', () => {
  it('is your paddle now, and the other as it was when its intents were sent', () => {
    const { interpolation, play } = aView('left').withDelay(10);

    play(60);

    expect(interpolation.frame.paddles).toEqual({ left: 75, right: expect.closeTo(62.5) });
  });

  it.each([
    ['left', { x: -400 }, 0],
    ['left', { x: -96.8 }, 5],
    ['right', { x: 96.8 }, 5],
    ['left', { x: 200 }, 10],
    ['left', { ticksToServe: 100 }, 10],
    [undefined, { x: -400 }, 10],
  ])(
    'for the %s side, with a delay of ten ticks and the ball at %j, is the ball of %i ticks ago',
    (side, ball, lag) => {
      expect(aView(side, ball).withDelay(10).play(60)).toBe(lag);
    },
  );

  it.each([
    ['left', 30],
    [undefined, 60],
  ])('for the %s side is never more than %i ticks old', (side, lag) => {
    expect(aView(side, { x: 400 }).withDelay(500).play(150)).toBe(lag);
  });

  it('falls behind, and catches up, by half a tick in each', () => {
    const { withDelay, play } = aView(undefined).withDelay(10);
    expect([play(4), play(20)]).toEqual([2, 10]);

    withDelay(0);

    expect(play(4)).toBe(8);
  });

  it('adapts quickly to a longer delay, and slowly to a shorter one', () => {
    const { withDelay } = aView(undefined);

    expect([withDelay(10, 1).play(20), withDelay(0, 1).play(20)]).toEqual([3, 2.94]);
  });

  it('is between two ticks, unless the ball was put back in the second', () => {
    const { interpolation, play } = aView('left', { x: 470, y: 200, vx: 480 });
    play(5);
    const xAt = (tick) => (interpolation.moveTo(tick), interpolation.frame.ball.x);

    expect([xAt(1.25), xAt(2.5), xAt(3)]).toEqual([475, 478, 0]);
  });
});

describe('a correction', () => {
  it('moves nothing at once, and fades to a third in eight ticks', () => {
    const { interpolation, correct, play } = aView('left');
    const corrected = listenTo(interpolation.corrected);
    play(8);
    correct({});

    correct({ x: 120, y: 160 }, { left: 0, right: 20 });
    expect(interpolation.frame).toEqual({ ball: { x: expect.closeTo(0), y: 0 }, paddles: { left: 10, right: 10 } });
    expect(corrected.mock.calls).toEqual([[expect.closeTo(200)]]);

    play(8);
    const made = (distance) => expect.closeTo(distance * (1 - 1 / Math.E));
    const { ball, paddles } = interpolation.frame;
    expect([ball.x, ball.y, paddles.right - paddles.left]).toEqual([made(120), made(160), made(20)]);
  });

  it('that puts the ball far away is not eased', () => {
    const { interpolation, correct } = aView('left');

    correct({ x: 241 });

    expect(interpolation.frame.ball.x).toBe(241);
  });
});
