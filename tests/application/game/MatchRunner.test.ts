import { MatchRunner } from '../../../src/application/game/MatchRunner.ts';
import { DEFAULT_SETUP } from '../../../src/application/setup/MatchSetup.ts';
import { cpuFor } from '../../../src/domain/opponent/index.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { anApp } from '../../support/anApp.ts';
import { idle, ofType, playOut } from '../../support/players.ts';
import { circle } from '../../support/shapes.ts';

const HALF_TICK_MS = 1000 / 240;

const aRunner = (builder, players = {}) =>
  new MatchRunner(DEFAULT_SETUP, builder.build(), { left: idle, right: idle, ...players });

describe('a match', () => {
  it('draws the ball between its last two ticks', () => {
    const app = anApp().playing();
    app.wait(1.5);
    const { match } = app.current;

    const places = Array.from({ length: 12 }, () => {
      app.frame(1000 / 144);
      return match.frame.ball.x;
    });

    for (let frame = 1; frame < places.length; frame++) {
      expect(places[frame] - places[frame - 1]).toBeCloseTo(match.game.ball.velocity.x / 144);
    }
  });

  it('does not draw the ball sliding back to the centre after a point', () => {
    const app = anApp().playing({ right: 'human' });
    let hasScored = false;
    app.events.addListener({ onEvent: ({ type }) => (hasScored ||= type === 'score') });

    for (let frame = 0; frame < 20_000 && !hasScored; frame++) app.frame(1);

    expect(app.current.match.frame.ball).toEqual({ x: 0, y: 0 });
    expect(hasScored).toBe(true);
  });

  it('draws the ball flying on through a bounce, and jumping through a portal', () => {
    const portal = { shape: circle(31, 0, 20), exit: { x: 30, y: 200 } };
    const [bouncing, jumping] = [
      aRunner(aGame().withBall({ y: 261, vx: 480, vy: 480 })),
      aRunner(
        aGame()
          .withArena({ portals: [portal] })
          .withBall({ x: 0, vx: 480 }),
      ),
    ];

    for (const runner of [bouncing, jumping]) runner.play(3 * HALF_TICK_MS);

    expect(bouncing.match.frame.ball.x).toBeCloseTo(2);
    expect([jumping.match.frame.ball, jumping.match.frame.ball.y]).toEqual([jumping.match.game.ball.position, 200]);
  });

  it('draws a person’s paddle on its way to the next tick, and the CPU’s on its way to the last', () => {
    const down = { intent: () => 1 };
    const runner = aRunner(aGame(), { left: down, right: down });

    runner.play(3 * HALF_TICK_MS);

    expect(runner.match.frame.paddles).toEqual({ left: expect.closeTo(7.5), right: expect.closeTo(2.5) });
  });
});

it('two CPUs of one level, in one match, make different mistakes', () => {
  const hitBy = (side, vx) => {
    const players = { left: idle, right: idle, [side]: cpuFor('cpu-3', side, 1) };
    return ofType('hit', playOut(aGame().withBall({ vx, vy: 100 }).build(), players, 1.5))[0];
  };

  expect(hitBy('left', -400).velocity.y).not.toBe(hitBy('right', 400).velocity.y);
});
