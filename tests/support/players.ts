import { GameLoop, Status, ticksIn } from '../../src/domain/game/index.ts';
import { predictIntercept } from '../../src/domain/opponent/predictIntercept.ts';
import { Random } from '../../src/domain/shared/index.ts';

export const idle = { intent: () => 0 };

/** Knows at once, and exactly, where the ball will arrive. */
export const flawless = (side) => ({
  intent(game) {
    const paddle = game.paddles[side];
    const goal =
      game.ball.velocity.heading === side
        ? predictIntercept(game.ball.position, game.ball.velocity, paddle.front, game.rules).y
        : 0;
    return (goal - paddle.y) / 5;
  },
});

/** Follows the ball with random errors, so that it hits with every part of the paddle and often misses. */
export function erratic(side, seed) {
  const random = new Random(seed);
  let offset = 0;
  return {
    intent({ ball, paddles }) {
      if (random.next() < 0.05) offset = random.nextNormal() * paddles[side].length * 0.6;
      return (ball.position.y + offset - paddles[side].y) / 5;
    },
  };
}

/** Plays until the match ends or the time is up, and returns every event. */
export function playOut(game, players, seconds = 3600) {
  const events = [];
  const loop = new GameLoop(game, players);
  loop.ticked.connect((happened) => events.push(...happened));
  const lastTick = game.tick + ticksIn(seconds);
  while (game.status === Status.Playing && game.tick < lastTick) loop.runTick();
  return events;
}

export const ofType = (type, events) => events.filter((event) => event.type === type);
