import { checksumOf, viewOf } from '../../../src/domain/game/index.ts';
import { aGame, playTicks, playUntil } from '../../../src/testing/builders.ts';

describe('a view', () => {
  it('measures from the top left corner', () => {
    const game = aGame().withScore(2, 5).withPaddle('right', 30).withBall({ x: -80, y: 10, vx: 3, vy: -4 }).build();

    expect(viewOf(game)).toEqual({
      status: 'Playing',
      tick: 0,
      court: { width: 960, height: 540 },
      ball: { x: 400, y: 280, vx: 3, vy: -4, radius: 8 },
      left: { x: 40, y: 270, height: 96, speed: 600, score: 2 },
      right: { x: 920, y: 300, height: 96, speed: 600, score: 5 },
    });
  });

  it('does not give the coming serve away', () => {
    expect(viewOf(aGame().build()).ball).toMatchObject({ vx: 0, vy: 0 });
  });
});

describe('a snapshot', () => {
  it('takes the game back, future serves included', () => {
    const game = aGame().build();
    playUntil(game, 'serve');
    const moment = game.snapshot();
    const firstTime = playTicks(game, 2000, { left: 1 });

    game.restore(moment);

    expect(playTicks(game, 2000, { left: 1 })).toEqual(firstTime);
  });
});

describe('a checksum', () => {
  const snapshot = aGame().withScore(1, 2).withBall({ x: 1, y: 2, vx: 3, vy: 4 }).build().snapshot();

  /** The snapshot with each of its values changed in turn, by the least amount. */
  const nudged = (value) => {
    if (typeof value === 'string') return ['GameOver'];
    if (typeof value === 'number') return [value === 0 ? Number.MIN_VALUE : value * (1 + Number.EPSILON)];
    return Object.keys(value ?? {}).flatMap((key) => nudged(value[key]).map((part) => ({ ...value, [key]: part })));
  };

  it('changes with any value in the snapshot', () => {
    const checksums = [snapshot, ...nudged(snapshot)].map(checksumOf);

    expect(new Set(checksums).size).toBe(15);
  });

  it('changes with any number in an arena', () => {
    const inArena = aGame().withArena({}).build().snapshot();
    const checksums = [inArena.arena, ...nudged(inArena.arena)].map((arena) => checksumOf({ ...inArena, arena }));

    expect(new Set(checksums).size).toBe(11);
  });

  it('does not tell 0 from -0, which JSON cannot', () => {
    expect(checksumOf({ ...snapshot, paddles: { left: -0, right: 0 } })).toBe(checksumOf(snapshot));
  });
});
