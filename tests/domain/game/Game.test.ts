import { Arena, arenaPlans, ORIGINAL_POWERS } from '../../../src/domain/arena/index.ts';
import { checksumOf, viewOf } from '../../../src/domain/game/index.ts';
import { Status } from '../../../src/domain/game/Status.ts';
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

  it('hides the direction of the coming serve', () => {
    expect(viewOf(aGame().build()).ball).toMatchObject({ vx: 0, vy: 0 });
  });
});

describe('a snapshot', () => {
  it('restores the game, future serves included', () => {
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

  it('changes with any value in the snapshot, but for the paddle lengths that follow from the rest', () => {
    const checksums = [snapshot, ...nudged({ ...snapshot, paddleLengths: undefined })].map(checksumOf);

    expect(new Set(checksums).size).toBe(15);
  });

  it('changes with any number in an arena', () => {
    const inArena = aGame()
      .withArena(new Arena({ ...arenaPlans.pillars, pickups: [] }, ORIGINAL_POWERS))
      .build()
      .snapshot();
    const checksums = [inArena.arena, ...nudged(inArena.arena)].map((arena) => checksumOf({ ...inArena, arena }));

    expect(new Set(checksums).size).toBe(11);
  });

  it('is the same for 0 and -0, which JSON does not tell apart', () => {
    expect(checksumOf({ ...snapshot, paddles: { left: -0, right: 0 } })).toBe(checksumOf(snapshot));
  });
});

describe('a fork', () => {
  it('plays as the game would, and leaves it as it was', () => {
    const game = aGame().withArena('pinball').withPower('left', 'grow').build();
    const before = game.snapshot();

    const forkEvents = playTicks(game.fork(), 2000, { left: 1 });

    expect(game.snapshot()).toEqual(before);
    expect(playTicks(game, 2000, { left: 1 })).toEqual(forkEvents);
  });
});

describe('a head start', () => {
  it('sets the score, and ends the match if it is enough to win', () => {
    const [close, won] = [10, 11].map((left) => aGame().withScore(left, 3).notStarted().build());

    expect([close.status, close.scoreBoard.scoreOf('left')]).toEqual([Status.Start, 10]);
    expect([won.status, won.winner]).toEqual([Status.GameOver, 'left']);
  });

  it('is refused after the start, or if no match has that score', () => {
    expect(() => aGame().build().giveHeadStart({ left: 1, right: 0 })).toThrow('before the match starts');
    expect(() => aGame().withScore(12, 0).build()).toThrow('headStart.score is');
  });
});

describe('placing', () => {
  const [at, velocity] = [
    { x: 10, y: 20 },
    { x: 30, y: 40 },
  ];
  const midRally = () => aGame().withScore(3, 4).withBall({ vx: 400, rally: 5, ticksUntouched: 9 });

  it('a paddle keeps it in its lane', () => {
    expect(aGame().withPaddle('left', -999).build().paddles.left.y).toBe(-222);
    expect(() => aGame().withPaddle('left', NaN).build()).toThrow('paddle.y is');
  });

  it.each([
    ['in play continues the rally', undefined, { ticksToServe: 0, rally: 5 }],
    ['for a serve ends the rally', 7, { ticksToServe: 7, rally: 0 }],
  ])('the ball %s', (_, delayTicks, expected) => {
    const game = midRally().build();

    game.placeBall({ at, velocity, delayTicks });

    expect(game.snapshot().ball).toEqual({ x: 10, y: 20, vx: 30, vy: 40, ticksUntouched: 0, ...expected });
  });

  it('the ball outside the court is refused', () => {
    expect(() =>
      midRally()
        .build()
        .placeBall({ at: { x: 481, y: 0 }, velocity }),
    ).toThrow(/^ball.x is/);
  });

  it('the ball for practice starts the game, with a new rally and no score', () => {
    const game = midRally().notStarted().build();

    game.feedBall({ from: at, velocity, delayTicks: 0 });

    expect(game.snapshot()).toMatchObject({
      status: 'Playing',
      score: { left: 0, right: 0 },
      ball: { ...at, rally: 0 },
    });
  });
});
