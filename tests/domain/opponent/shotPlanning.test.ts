import { presets } from '../../../src/domain/game/index.ts';
import { adaptiveSkill } from '../../../src/domain/opponent/adaptiveSkill.ts';
import { chooseShot } from '../../../src/domain/opponent/chooseShot.ts';
import { cpuFor, simulateShot } from '../../../src/domain/opponent/index.ts';
import { skills } from '../../../src/domain/opponent/levels.ts';
import { Steering } from '../../../src/domain/opponent/Steering.ts';
import { Position, Velocity } from '../../../src/domain/shared/index.ts';
import { aGame, playTicks } from '../../../src/testing/builders.ts';
import { idle, playOut } from '../../support/players.ts';
import { circle } from '../../support/shapes.ts';

describe('a shot', () => {
  const withNoSlice = () => aGame().withRules({ returns: { ...presets.modern.returns, slice: 0 } });
  const shotIn = (builder, skill, arrivalY = 0) =>
    chooseShot(builder.withBall({ vx: 400 }).build(), 'right', arrivalY, skill);

  it('is hit with the middle of the paddle where the place makes no difference', () => {
    expect(shotIn(aGame().withRules('basic').withPaddle('left', 100), skills[5])).toEqual({ place: 0, swing: 0 });
  });

  it('is plain for a CPU that does not aim', () => {
    expect(shotIn(aGame(), { ...skills[5], aim: 0 })).toEqual({ place: 0, swing: 0 });
  });

  it.each([
    [-200, 1],
    [200, -1],
  ])('with no wall in reach goes away from a rival at %i', (rivalY, way) => {
    const gentle = { ...skills[2], aim: 0.1 };

    expect(shotIn(withNoSlice().withPaddle('left', rivalY), gentle)).toEqual({ place: way * 0.1, swing: way });
  });

  it('goes up, when up and down are equally hard for the rival', () => {
    expect(shotIn(aGame(), { ...skills[2], aim: 0.1 }).place).toBeLessThan(0);
  });

  it('crosses the whole height of the court, against a rival who would have to follow it', () => {
    const short = withNoSlice()
      .withRules({ court: { width: 600, height: 540 } })
      .withPaddle('left', 60);

    expect(shotIn(short, { ...skills[2], aim: 0.9 }, -240)).toEqual({ place: 0.9, swing: 1 });
  });
});

describe('in an arena, a CPU', () => {
  const arrivalOf = (builder) => {
    const game = builder.build();
    return simulateShot(game, game.ball.position, game.ball.velocity, 'right');
  };

  it('counts no bounce for a ball that only crosses a boost', () => {
    const builder = aGame()
      .withArena({ boosts: [circle(100, 25, 20)] })
      .withBall({ vx: 400, vy: 100 });

    expect(arrivalOf(builder)).toMatchObject({ y: expect.closeTo(106.25), afterBounce: 0 });
  });

  it('keeps the shot that it first chose, while on the plain court it chooses again after a bounce', () => {
    const targetsIn = (builder) =>
      [-1, 1].map((left) => {
        const game = builder.withBall({ x: -400, vx: 400, vy: 300 }).build();
        const cpu = cpuFor('cpu-5', 'right', 1);
        playOut(game, { left: idle, right: cpu }, 20 / 120);
        playOut(game, { left: { intent: () => left }, right: cpu }, 130 / 120);
        return cpu.targetY;
      });

    expect(new Set(targetsIn(aGame().withArena({}))).size).toBe(1);
    expect(new Set(targetsIn(aGame())).size).toBe(2);
  });

  it('sees the speed that the ball has already gained, which limits the next boost', () => {
    const game = aGame()
      .withArena({ boosts: [-300, -200, 0].map((x) => circle(x, 0, 5)) })
      .withBall({ x: -400, vx: 400 })
      .build();
    playTicks(game, 60);
    const before = game.snapshot();

    const { seconds } = simulateShot(game, game.ball.position, game.ball.velocity, 'right');

    expect(seconds).toBeCloseTo((425 - game.ball.position.x) / (400 * 1.8));
    expect(game.snapshot()).toEqual(before);
  });

  it.each([
    [999, 270],
    [-999, -270],
  ])('treats a shot from y = %i, outside the court, as one from %i', (y, edge) => {
    const game = aGame().withArena({}).notStarted().build();

    expect(simulateShot(game, new Position(-999, y), new Velocity(905, 0), 'right')).toEqual({
      y: edge,
      seconds: expect.closeTo(1),
      afterBounce: 0,
    });
  });

  it('expects nothing of a ball that reaches the other paddle first', () => {
    expect(arrivalOf(aGame().withArena({}).withBall({ vx: -400 }))).toBeUndefined();
  });

  it('gives up on a ball that takes over four seconds', () => {
    const arrivals = [107, 106.1].map((vx) => arrivalOf(aGame().withArena({}).withBall({ vx })));

    expect(arrivals).toEqual([expect.objectContaining({ seconds: expect.closeTo(425 / 107) }), undefined]);
  });
});

describe('the adaptive CPU', () => {
  const skillAt = (own, rival) => adaptiveSkill('left')(aGame().withScore(own, rival).build());

  it.each([
    [10, 11, skills[2]],
    [11, 10, skills[2]],
    [9, 10, skills[4]],
  ])('stops catching up only at deuce (%i to %i)', (own, rival, skill) => {
    expect(skillAt(own, rival)).toBe(skill);
  });

  it('limits how far a long run of lost points raises its estimate of the rival', () => {
    const skillIn = adaptiveSkill('left');
    for (let rival = 1; rival <= 9; rival++) skillIn(aGame().withScore(0, rival).build());

    expect(skillIn(aGame().withScore(10, 9).build())).toBe(skills[4]);
  });
});

it('a CPU exposes its target', () => {
  const game = aGame().withBall({ vx: 400, vy: 100 }).build();
  const cpu = cpuFor('cpu-2', 'right', 1);

  playOut(game, { left: idle, right: cpu }, 0.5);

  expect(Math.abs(cpu.targetY - 106)).toBeLessThan(20);
});

it.each([
  [1.9, 600, 0],
  [2, 600, 1 / 8],
  [3.9, 3840, 0],
  [4, 3840, 1 / 8],
])(
  'a paddle at rest, %d from its target and with a top speed of %d, is steered with the intent %d',
  (distance, speed, intent) => {
    expect(new Steering().intentToward(distance, speed)).toBe(intent);
  },
);
