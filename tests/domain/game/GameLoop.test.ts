import { checksumOf, GameLoop, Status } from '../../../src/domain/game/index.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { erratic, idle } from '../../support/players.ts';

const idlePlayers = { left: idle, right: idle };

describe('the game loop', () => {
  it('reaches the same state at the same tick at 30, 60, 144 and 240 frames a second', () => {
    const histories = [30, 60, 144, 240].map((rate) => {
      const game = aGame().build();
      const loop = new GameLoop(game, { left: erratic('left', 1), right: erratic('right', 2) });
      const history = [];
      loop.ticked.connect(() => history.push(checksumOf(game.snapshot())));
      for (let frame = 0; frame < rate * 10; frame++) loop.runFrame(1000 / rate);
      loop.runFrame(1);
      return history;
    });

    expect(histories[0]).toHaveLength(1200);
    for (const history of histories) expect(history).toEqual(histories[0]);
  });

  it('carries what is left of a frame into the next', () => {
    const game = aGame().build();
    const loop = new GameLoop(game, idlePlayers);

    loop.runFrame(12.5);
    expect([game.tick, loop.progress]).toEqual([1, 0.5]);

    loop.runFrame(12.5);
    expect([game.tick, loop.progress]).toEqual([3, 0]);
  });

  it('plays at most a tenth of a second in one frame, and never catches up', () => {
    const game = aGame().build();
    const loop = new GameLoop(game, idlePlayers);

    loop.runFrame(2000);
    loop.runFrame(0);

    expect(game.tick).toBe(12);
  });

  it.each([NaN, -50])('ignores a frame of %d ms', (deltaMs) => {
    const game = aGame().build();
    const loop = new GameLoop(game, idlePlayers);

    loop.runFrame(deltaMs);
    loop.runFrame(25);

    expect(game.tick).toBe(3);
  });

  it('goes from Start through Playing to GameOver, and ticks only while Playing', () => {
    const game = aGame().notStarted().withScore(10, 0).withBall({ x: 479, vx: 400 }).build();
    const loop = new GameLoop(game, idlePlayers);
    const ticked = jest.fn();
    loop.ticked.connect(ticked);

    loop.runFrame(4);
    expect([loop.getStatus(), loop.progress]).toEqual([Status.Start, 0]);

    game.start();
    expect(loop.getStatus()).toBe(Status.Playing);

    loop.runFrame(100);
    expect(loop.getStatus()).toBe(Status.GameOver);
    expect(ticked).toHaveBeenCalledTimes(1);
  });
});
