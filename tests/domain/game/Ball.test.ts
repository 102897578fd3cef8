import { presets, TICKS_PER_SECOND } from '../../../src/domain/game/index.ts';
import { aGame, playTicks, playUntil } from '../../../src/testing/builders.ts';
import { gapBetween } from '../../support/geometry.ts';
import { flawless, ofType, playOut } from '../../support/players.ts';

// On the modern court the walls stop the ball's centre at y = ±262, and the left paddle stands at x = -440.
const WALL = 262;
const types = (events) => events.map((event) => event.type);

describe('a ball and the walls', () => {
  it('bounces off a wall at the angle that it came in', () => {
    const game = aGame()
      .withBall({ y: WALL - 1, vx: 120, vy: 480 })
      .build();

    expect(playTicks(game, 1)).toEqual([{ type: 'bounce', at: { x: 0.25, y: WALL } }]);
    expect(game.ball.velocity).toEqual({ x: 120, y: -480 });
    expect(game.ball.position).toEqual({ x: 1, y: WALL - 3 });
  });

  it('keeps moving out when it starts a little inside a wall', () => {
    const game = aGame()
      .withBall({ y: WALL + 3, vx: 120, vy: -120 })
      .build();

    expect(playTicks(game, 10)).toEqual([]);
    expect(game.ball.position.y).toBeCloseTo(WALL - 7);
  });

  it('bounces off a wall and then a paddle in one tick', () => {
    const game = aGame().withPaddle('left', 222).withBall({ x: -380, y: 255, vx: -6000, vy: 3000 }).build();

    expect(types(playTicks(game, 1))).toEqual(['bounce', 'hit']);
  });
});

describe('a ball and a paddle', () => {
  /** Walks the ball's path in small steps, as the game never does, and measures how near the paddle it comes. */
  function nearestApproach(game, { x, y, vx, vy }) {
    let nearest = Infinity;
    for (let across = 0; across < 90; across += 0.1) {
      const down = y + (across * vy) / -vx;
      const ball = { x: x - across, y: down > WALL ? 2 * WALL - down : down };
      nearest = Math.min(nearest, gapBetween(ball, game.paddles.left, game.rules));
    }
    return nearest;
  }

  it('at top speed, bounces on every path that touches the paddle and on none that misses', () => {
    const outcomes = { touches: 0, misses: 0, banks: 0 };
    for (const slope of [-1, -0.3, 0, 0.4, 1.1]) {
      for (let y = 60.3; y < WALL; y += 3.7) {
        const vx = -20_000 / Math.sqrt(1 + slope * slope);
        const ball = { x: -380, y, vx, vy: -vx * slope };
        const game = aGame().withPaddle('left', 180).withBall(ball).build();
        const shouldTouch = nearestApproach(game, ball) <= 0;

        const events = types(playTicks(game, 1));

        expect([ball, events.includes('hit') || events.includes('glance')]).toEqual([ball, shouldTouch]);
        outcomes[shouldTouch ? 'touches' : 'misses']++;
        if (events[0] === 'bounce' && events[1] === 'hit') outcomes.banks++;
      }
    }
    expect(Math.min(...Object.values(outcomes))).toBeGreaterThan(5);
  });

  it.each([
    ['on the corner of a still paddle', 0, { x: -420, y: 52, vx: -440 }, 0],
    ['on the corner of a paddle moving into it', 0, { x: -424, y: 64, vx: -440 }, 1],
    ['when pinched between a paddle and a wall', 200, { x: -428, y: 261, vx: -200, vy: 30 }, 1],
  ])('is hit once and left clear %s', (_, paddleY, ball, intent) => {
    const game = aGame().withPaddle('left', paddleY).withBall(ball).build();
    const events = [];

    for (let tick = 0; tick < 40; tick++) {
      events.push(...game.advance(intent, 0));
      expect(gapBetween(game.ball.position, game.paddles.left, game.rules)).toBeGreaterThanOrEqual(0);
      expect(Math.abs(game.ball.position.y)).toBeLessThanOrEqual(WALL);
    }
    expect(ofType('hit', events)).toHaveLength(1);
  });

  it.each([
    ['wholly behind it', { x: -460, y: 0, vx: -100 }, ['score']],
    ['just past its middle when the paddle arrives', { x: -441, y: 60, vx: -100 }, ['glance', 'score']],
  ])('is never returned, and scores once, when %s', (_, ball, expected) => {
    const game = aGame().withBall(ball).build();

    expect(types(playTicks(game, 100, { left: 1 }))).toEqual(expected);
    expect(game.scoreBoard.scoreOf('right')).toBe(1);
  });

  it('comes off the end of a paddle that reached it too late', () => {
    const game = aGame().withBall({ x: -441, y: -60, vx: -100, vy: 200 }).build();

    playUntil(game, 'glance');

    expect(game.ball.velocity).toEqual({ x: -100, y: -200 });
  });
});

describe('a rally always ends', () => {
  it('serves again, with no point, when the ball has reached no paddle in ten seconds', () => {
    const game = aGame().withBall({ vx: 1, vy: 300, rally: 3 }).build();

    playUntil(game, 'let');

    expect(game.tick).toBe(10 * TICKS_PER_SECOND);
    expect(game.snapshot().score).toEqual({ left: 0, right: 0 });
    expect(game.ball.rally).toBe(0);
    expect(playUntil(game, 'serve').velocity.x).toBe(presets.modern.serveSpeed);
  });

  it('ends a flat rally between two idle paddles', () => {
    const game = aGame().withBall({ vx: -440 }).build();

    expect(playUntil(game, 'hit').velocity.y).not.toBe(0);
    expect(playUntil(game, 'score').rally).toBeLessThan(5);
  });

  it.each([1, 2, 3, 4, 5])('becomes too fast even for two flawless players (seed %i)', (seed) => {
    const game = aGame().withSeed(seed).withRules({ target: 1, winBy: 1 }).build();

    const events = playOut(game, { left: flawless('left'), right: flawless('right') }, 60);

    expect(ofType('let', events)).toEqual([]);
    expect(ofType('score', events)[0].rally).toBeGreaterThan(20);
  });
});

it('a ball that is turned keeps its speed and its heading', () => {
  const { ball } = aGame().withBall({ vx: -500 }).build();

  ball.turn(0.75);

  expect(ball.velocity).toEqual({ x: -400, y: 300 });
});

describe('at the limits', () => {
  it('a ball on the goal line is still in play', () => {
    const game = aGame().withBall({ x: 479, y: 200, vx: 120 }).build();

    expect(playTicks(game, 1)).toEqual([]);
    expect(playTicks(game, 1)).toMatchObject([{ type: 'score' }]);
  });

  it('a ball level with the middle of the paddle is returned', () => {
    const game = aGame().withBall({ x: 440, y: 50, vx: 120 }).build();

    expect(playTicks(game, 1)).toMatchObject([{ type: 'hit' }]);
  });

  it.each([7.1, 7.3, 7.7, 8])('a ball of radius %d that has glanced off a paddle is clear of it', (ballRadius) => {
    const game = aGame().withRules({ ballRadius }).withBall({ x: 445, y: 42, vx: 120 }).build();

    expect(ofType('glance', playTicks(game, 10, { right: 1 }))).toHaveLength(1);
  });
});
