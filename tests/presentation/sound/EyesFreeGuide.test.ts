import { DEFAULT_SETUP } from '../../../src/application/setup/MatchSetup.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { Recording } from '../../../src/domain/replay/index.ts';
import { Random } from '../../../src/domain/shared/index.ts';
import { EyesFreeGuide } from '../../../src/presentation/sound/EyesFreeGuide.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { anApp } from '../../support/anApp.ts';

describe('eyes-free play', () => {
  /**
   * A listener who knows only what the speaker plays: 200 ms late, and up to a semitone out.
   * On each pulse it presses a key for longer the farther the pitch is from the middle.
   */
  function playByEar(seed, isEyesFree) {
    const app = anApp({ seed });
    const random = new Random(seed);
    const onTheWay = [];
    let now = 0;
    let releaseAt = 0;
    const hear = ({ pitch }) => onTheWay.push({ heardAt: now + 200, pitch: pitch + 2 * random.next() - 1 });
    new EyesFreeGuide(app.events, { play: hear }, app.settings);
    app.settings.set({ isEyesFree });
    app.playing({ right: 'cpu-1' });

    for (; app.router.screen === 'match'; now += 25) {
      while (onTheWay[0]?.heardAt <= now) {
        const { pitch } = onTheWay.shift();
        app.letGo(pitch > 0 ? Key.S : Key.W);
        app.hold(pitch > 0 ? Key.W : Key.S);
        releaseAt = now + pitch * pitch * 0.7;
      }
      if (now >= releaseAt) for (const key of [Key.W, Key.S]) app.letGo(key);
      app.frame(25);
    }
    return app.current.match.game.scoreBoard.winner();
  }

  it('gives enough information to beat the easiest CPU', () => {
    expect([1, 2, 3].map((seed) => playByEar(seed, true))).toEqual(['left', 'left', 'left']);
    expect(playByEar(1, false)).toBe('right');
  });

  it('pulses faster as the ball nears', () => {
    const app = anApp({ seed: 6 });
    const ticks = [];
    new EyesFreeGuide(app.events, { play: () => ticks.push(app.current.match.game.tick) }, app.settings);
    app.settings.set({ isEyesFree: true });

    app.playing().wait(1.9);

    const gaps = ticks.slice(1).map((tick, index) => tick - ticks[index]);
    expect(gaps).toEqual(gaps.toSorted((a, b) => b - a));
    expect(gaps.at(-1)).toBeLessThan(gaps[0] / 1.8);
  });

  /** The pulses in 35 ticks, with the ball held still at one position. */
  function pulsesFor(ball, setup = {}) {
    const { local, events, settings } = anApp();
    const play = jest.fn();
    const game = aGame()
      .withBall({ vx: -0.01, ...ball })
      .build();
    new EyesFreeGuide(events, { play }, settings);
    settings.set({ isEyesFree: true });
    local.takeOver({ ...DEFAULT_SETUP, ...setup }, game, new Recording(game.rules, 1, DEFAULT_SETUP));
    while (game.tick < 35) local.localMatch.runner.step();
    return play.mock.calls.flat();
  }

  it.each([
    [{ y: 48 }, {}, { sound: 'guideLevel', volume: 1, pan: 0 }],
    [{ y: 49 }, {}, { sound: 'guide' }],
    [{ vx: 0.01 }, {}, { volume: 0.35 }],
    [{ vx: 0.01 }, { right: 'human' }, { volume: 1, pan: 1 }],
  ])('sounds a ball at %j, for %j, as %j', (ball, setup, note) => {
    expect(pulsesFor(ball, setup)).toMatchObject([note]);
  });

  it('pulses every seven ticks at the paddle, and never for two CPUs', () => {
    expect(pulsesFor({ x: -440, y: 200 })).toHaveLength(5);
    expect(pulsesFor({}, { left: 'cpu-1' })).toEqual([]);
  });
});
