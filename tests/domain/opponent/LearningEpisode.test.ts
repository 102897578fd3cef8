import { LearningEpisode } from '../../../src/domain/opponent/LearningEpisode.ts';
import { aGame, playTicks } from '../../../src/testing/builders.ts';

const still = { intent: () => 0 };

function afterOneStep(builder, ticksPerStep, maxTicks = 1000) {
  const episode = new LearningEpisode(builder.build(), ticksPerStep, maxTicks);
  episode.step(still, still);
  return episode;
}

const aPointForLeft = () => aGame().withBall({ x: 470, y: 200, vx: 600 });

describe('a learning episode', () => {
  it('starts its game, and observes a waiting ball as still', () => {
    const game = aGame().notStarted().build();

    expect(new LearningEpisode(game, 4, 100).resultFor('right')).toEqual({
      observation: [0, 0, 0, 0, 0, 0],
      reward: 0,
      terminated: false,
      truncated: false,
      info: { tick: 0, score: { own: 0, rival: 0 }, hits: 0 },
    });
    expect(game.status).toBe('Playing');
  });

  it('observes from -1 to 1, mirrored for the right side', () => {
    const game = aGame()
      .withBall({ x: 240, y: -135, vx: 720, vy: -9000 })
      .withPaddle('left', 27)
      .withPaddle('right', -54)
      .build();
    const episode = new LearningEpisode(game, 4, 100);

    expect(episode.resultFor('left').observation).toEqual([0.5, -0.5, 0.25, -1, 0.1, -0.2]);
    expect(episode.resultFor('right').observation).toEqual([-0.5, -0.5, -0.25, -1, -0.2, 0.1]);
  });

  it('rewards the scorer and penalises the other side, in that step only', () => {
    const episode = afterOneStep(aPointForLeft(), 10);

    expect(episode.resultFor('left')).toMatchObject({
      reward: 1,
      info: { tick: 10, score: { own: 1, rival: 0 }, hits: 0 },
    });
    expect(episode.resultFor('right').reward).toBe(-1);
    expect(episode.isOver).toBe(false);
    episode.step(still, still);
    expect(episode.resultFor('left').reward).toBe(0);
  });

  it("counts each side's returns, in that step only", () => {
    const episode = afterOneStep(aGame().withBall({ x: 400, vx: 600 }), 10);

    expect(episode.resultFor('right')).toMatchObject({ reward: 0, info: { hits: 1 } });
    expect(episode.resultFor('left')).toMatchObject({ reward: 0, info: { hits: 0 } });
    episode.step(still, still);
    expect(episode.resultFor('right').info.hits).toBe(0);
  });

  it("does not count a glance off a paddle's end as a return", () => {
    const aGlance = () => aGame().withBall({ x: 442, y: -70, vx: 1, vy: 600 });

    expect(playTicks(aGlance().build(), 10)).toMatchObject([{ type: 'glance', side: 'right' }]);
    expect(afterOneStep(aGlance(), 10).resultFor('right').info.hits).toBe(0);
  });

  it.each([3, 1000])('is terminated when a side wins, with a limit of %i ticks', (maxTicks) => {
    const episode = afterOneStep(aPointForLeft().withScore(10, 0), 10, maxTicks);

    expect(episode.resultFor('left')).toMatchObject({ terminated: true, truncated: false });
    expect(episode.isOver).toBe(true);
  });

  it('is truncated at its limit, even in the middle of a step', () => {
    const episode = afterOneStep(aGame(), 10, 7);

    expect(episode.resultFor('left')).toMatchObject({ terminated: false, truncated: true, info: { tick: 7 } });
    expect(episode.isOver).toBe(true);
  });
});
