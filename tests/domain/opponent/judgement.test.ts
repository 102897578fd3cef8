import { presets } from '../../../src/domain/game/index.ts';
import { adaptiveSkill } from '../../../src/domain/opponent/adaptive.ts';
import { cpuFor, Hand, simulateShot } from '../../../src/domain/opponent/index.ts';
import { skills } from '../../../src/domain/opponent/levels.ts';
import { chooseShot } from '../../../src/domain/opponent/tactics.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { idle, playOut } from '../../support/players.ts';
import { circle } from '../../support/shapes.ts';

describe('a shot', () => {
  const withNoSlice = () => aGame().withRules({ returns: { ...presets.modern.returns, slice: 0 } });
  const shotIn = (scene, skill, arrivalY = 0) =>
    chooseShot(scene.withBall({ vx: 400 }).build(), 'right', arrivalY, skill);

  it('is taken in the middle of the paddle where the place makes no difference', () => {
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

  it('goes up, when up and down would ask as much of the rival', () => {
    expect(shotIn(aGame(), { ...skills[2], aim: 0.1 }).place).toBeLessThan(0);
  });

  it('dives across the whole court, at a rival who would have to chase it', () => {
    const short = withNoSlice()
      .withRules({ court: { width: 600, height: 540 } })
      .withPaddle('left', 60);

    expect(shotIn(short, { ...skills[2], aim: 0.9 }, -240)).toEqual({ place: 0.9, swing: 1 });
  });
});

describe('in an arena, a CPU', () => {
  const arrivalOf = (scene) => {
    const game = scene.build();
    return simulateShot(game, game.ball.position, game.ball.velocity, 'right');
  };

  it('has nothing to imagine about a ball that only crosses a boost', () => {
    const scene = aGame()
      .withArena({ boosts: [circle(100, 25, 20)] })
      .withBall({ vx: 400, vy: 100 });

    expect(arrivalOf(scene)).toMatchObject({ y: expect.closeTo(106.25), afterBounce: 0 });
  });

  it('keeps to the shot that it first chose, where on the plain court it thinks again after a bounce', () => {
    const goalsIn = (scene) =>
      [-1, 1].map((left) => {
        const game = scene.withBall({ x: -400, vx: 400, vy: 300 }).build();
        const cpu = cpuFor('cpu-5', 'right', 1);
        playOut(game, { left: idle, right: cpu }, 20 / 120);
        playOut(game, { left: { intent: () => left }, right: cpu }, 130 / 120);
        return cpu.goal;
      });

    expect(new Set(goalsIn(aGame().withArena({}))).size).toBe(1);
    expect(new Set(goalsIn(aGame())).size).toBe(2);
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
  ])('stops chasing the score only at deuce (%i to %i)', (own, rival, skill) => {
    expect(skillAt(own, rival)).toBe(skill);
  });

  it('does not hold a long run of lost points against the rival for ever', () => {
    const skillIn = adaptiveSkill('left');
    for (let rival = 1; rival <= 9; rival++) skillIn(aGame().withScore(0, rival).build());

    expect(skillIn(aGame().withScore(10, 9).build())).toBe(skills[4]);
  });
});

it('a CPU tells where it is going', () => {
  const game = aGame().withBall({ vx: 400, vy: 100 }).build();
  const cpu = cpuFor('cpu-2', 'right', 1);

  playOut(game, { left: idle, right: cpu }, 0.5);

  expect(Math.abs(cpu.goal - 106)).toBeLessThan(20);
});

it.each([
  [1.9, 600, 0],
  [2, 600, 1 / 8],
  [3.9, 3840, 0],
  [4, 3840, 1 / 8],
])('a hand at rest, %d from its goal, with a paddle as fast as %d, moves at %d of that', (distance, speed, intent) => {
  expect(new Hand().reach(distance, speed)).toBe(intent);
});
