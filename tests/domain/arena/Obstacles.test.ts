import { edgesOf, encloses } from '../../../src/domain/arena/Edge.ts';
import { Obstacles } from '../../../src/domain/arena/Obstacles.ts';
import { Position, Vector, Velocity } from '../../../src/domain/shared/index.ts';
import { aGame, playTicks, playUntil } from '../../../src/testing/builders.ts';
import { ofType } from '../../support/players.ts';
import { box, circle, line, polygon } from '../../support/shapes.ts';

const shot = (plan, ball = {}) =>
  aGame()
    .withArena(plan)
    .withBall({ vx: 400, ...ball })
    .build();

describe('a wall', () => {
  it.each([
    ['box', box(100, -50, 150, 50)],
    ['circle', circle(130, 0, 30)],
    ['capsule', line(10, 110, -50, 110, 50)],
    ['line with no thickness', line(0, 100, -50, 100, 50)],
    ['point of a polygon', polygon(100, 0, 160, -60, 160, 60)],
  ])('turns the ball back at any speed, as a %s', (_, wall) => {
    for (const vx of [400, 20_000]) {
      const game = shot({ walls: [wall] }, { vx });

      expect(playUntil(game, 'bounce').at.x).toBeCloseTo(92);
      expect(game.ball.velocity.x).toBeCloseTo(-vx);
    }
  });

  it('sends the ball off at an angle if it is slanted, but never straight up', () => {
    const game = shot({ walls: [line(0, 50, 50, 150, -50)] });

    playUntil(game, 'bounce');

    expect(game.ball.velocity.y / Math.abs(game.ball.velocity.x)).toBeCloseTo(-2.5);
    expect(game.ball.velocity.speed).toBeCloseTo(400);
  });

  it.each([
    ['onward, if the wall leans with it', line(0, 50, 40, 150, -40), { vx: 400 }, 1],
    ['back, if onward would lead into the wall', line(0, 20, 0, 60, -250), { x: 8, vx: 100, vy: -400 }, -1],
  ])('flattens a steep bounce %s', (_, wall, ball, direction) => {
    const game = shot({ walls: [wall] }, ball);

    const bounces = ofType('bounce', playTicks(game, 45));

    expect(bounces).toHaveLength(1);
    expect(game.ball.velocity.x / Math.abs(game.ball.velocity.y)).toBeCloseTo(direction / 2.5);
  });

  it('leaves a bounce of just the steepest slope as it is', () => {
    const game = shot({ walls: [line(0, 20, -200, 20, 200)] }, { vx: 110, vy: 275 });

    playUntil(game, 'bounce');

    expect(game.ball.velocity).toEqual({ x: -110, y: 275 });
  });

  it('hides a bumper that lies flush with its face', () => {
    const face = box(20, -50, 60, 50);

    expect(playTicks(shot({ walls: [face], bumpers: [face] }), 10)).toMatchObject([{ type: 'bounce' }]);
  });

  it('lets a ball slide along it', () => {
    expect(playTicks(shot({ walls: [line(0, -99, 7.5, 99, 7.5)] }), 10)).toEqual([]);
  });

  it('has no seam where two meet', () => {
    const walls = [box(-200, 100, 60, 150), box(60, 100, 300, 150)];
    for (let x = -60; x < -35; x += 0.5) {
      const game = shot({ walls }, { x, vx: 400, vy: 340 });
      playUntil(game, 'bounce');

      expect(Vector.between(game.ball.velocity, { x: 400, y: -340 }).length).toBeLessThan(1e-3);
    }
  });

  it('lets a ball that starts a little inside, moving out, go on', () => {
    expect(playTicks(shot({ walls: [box(-50, -50, -5, 50)] }), 20)).toEqual([]);
  });

  it('cannot hold a wedged ball for ever', () => {
    const game = shot({ walls: [box(-200, -50, 200, -8), box(-200, 8, 200, 50)] }, { vy: 300 });

    expect(playTicks(game, 1)).toHaveLength(32);
    expect(playUntil(game, 'let')).toEqual({ type: 'let' });
  });
});

describe('a trigger', () => {
  it('speeds the ball up at a bumper, until the next hit', () => {
    const game = shot({ bumpers: [circle(130, 0, 30)] });

    playUntil(game, 'bump');
    expect(game.ball.velocity.speed).toBeCloseTo(460);

    playUntil(game, 'hit');
    expect(game.ball.velocity.speed).toBeCloseTo(400 * 1.07);
  });

  it('boosts once for each visit, and only at the end of the tick', () => {
    const game = shot({ boosts: [box(9, -50, 200, 50)] });

    const events = playTicks(game, 1);
    expect([game.ball.position.x, game.ball.velocity.x]).toEqual([400 / 120, 540]);
    expect(ofType('boost', [...events, ...playTicks(game, 60)])).toHaveLength(1);
  });

  it('fires in the tick that ends just as the ball reaches it', () => {
    expect(playTicks(shot({ boosts: [box(12, -50, 200, 50)] }, { vx: 480 }), 1)).toMatchObject([{ type: 'boost' }]);
  });

  it('fires once when the ball meets two of its edges together, and each of two triggers fires', () => {
    const arrowhead = polygon(50, 0, 90, -30, 90, 30);
    const boostsFrom = (boosts) => ofType('boost', playTicks(shot({ boosts }), 20));

    expect(boostsFrom([arrowhead])).toHaveLength(1);
    expect(boostsFrom([arrowhead, arrowhead])).toHaveLength(2);
  });

  it('does not fire behind a wall that the ball meets first', () => {
    const game = shot({ walls: [line(0, 20, -50, 20, 50)], boosts: [box(30, -50, 60, 50)] }, { vx: 6000 });

    expect(playTicks(game, 1)).toMatchObject([{ type: 'bounce' }]);
  });

  it('is not fired by asking when the ball will touch a wall', () => {
    const game = shot({ boosts: [circle(100, 0, 9)], bumpers: [circle(208, 0, 100)] }, { x: -99 });

    expect(game.court.timeToWall(Position.CENTRE, new Velocity(400, 0), 1)).toBeCloseTo(0.25);
    expect(playTicks(game, 1)).toEqual([]);
  });

  it('never makes the ball more than 1.8 times as fast', () => {
    const game = shot({ boosts: [50, 100, 150, 200].map((x) => circle(x, 0, 5)) });

    expect(ofType('boost', playTicks(game, 50))).toHaveLength(4);
    expect(game.ball.velocity.x).toBeCloseTo(720);
  });

  it('sends even the fastest ball through a portal, and not straight back', () => {
    const portals = [
      { shape: circle(100, 0, 10), exit: { x: -200, y: 150 } },
      { shape: circle(-200, 150, 10), exit: { x: 100, y: 0 } },
    ];
    const game = shot({ portals }, { vx: 20_000 });

    playTicks(game, 1);
    expect(game.ball.position).toEqual({ x: -200, y: 150 });
    expect(playTicks(game, 2)).toEqual([]);
  });
});

it('flattens a steep ball at a mirror hit until it crosses as fast as a serve', () => {
  const game = aGame().withRules('basic').withArena({}).withBall({ x: 335, vx: 300, vy: 400 }).build();

  playUntil(game, 'hit');

  expect(game.ball.velocity).toEqual({ x: -400, y: 300 });
});

it('does not change a mirror hit that already crosses as fast as a serve', () => {
  const game = aGame().withRules('basic').withArena({}).withBall({ x: 335, vx: 400, vy: 0.1 }).build();

  playUntil(game, 'hit');

  expect(game.ball.velocity).toEqual({ x: -400, y: 0.1 });
});

it('puts a point on the seam between two boxes inside just one of them', () => {
  const boxes = [box(0, 0, 10, 10), box(10, 0, 20, 10)];

  expect(boxes.map((shape) => encloses(edgesOf(shape), { x: 10, y: 5 }))).toEqual([false, true]);
});

it('allocates no list of edges while the ball stays in one cell of the grid', () => {
  const { grid } = shot({ walls: [circle(20, 0, 9)] }).arena;

  expect(grid.along({ x: 1, y: 1 }, { x: 2, y: 2 })).toBe(grid.along({ x: 2, y: 2 }, { x: 3, y: 3 }));
});

it('looks for a wall no more often when the ball crosses many triggers than when it crosses one', () => {
  const searchesAcross = (count) => {
    const boosts = Array.from({ length: count }, (_, index) => circle(20 + 5 * index, 0, 2));
    const game = aGame().withArena({ boosts }).withBall({ x: 0, y: 0, vx: 12_000, vy: 0 }).build();
    const search = jest.spyOn(Obstacles.prototype, 'firstContact');
    game.advance(0, 0);
    const { length } = search.mock.calls;
    search.mockRestore();
    return length;
  };

  expect([searchesAcross(1), searchesAcross(10)]).toEqual([2, 2]);
});
