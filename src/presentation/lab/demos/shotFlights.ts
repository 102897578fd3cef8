import { Game, GameLoop, presets, ticksIn } from '../../../domain/game/index.ts';
import type { Point } from '../../../domain/shared/index.ts';
import { naiveFrame } from './naiveLoop.ts';

// The same second of the same shot, off the top wall and the right paddle, played by two loops.

export const RULES = presets.basic;
export const PADDLE = { x: RULES.court.width / 2 - RULES.paddleInset, y: -95 };
const BALL = { x: -267, y: 60, vx: 1000, vy: -900, ticksToServe: 0, ticksUntouched: 0, rally: 0 };

export interface Flight {
  /** The ball in each frame. */
  readonly frames: readonly Point[];
  readonly end: Point;
}

export function naiveFlight(framesASecond: number): Flight {
  const frames = [BALL];
  while (frames.length <= framesASecond) frames.push(naiveFrame(frames.at(-1)!, 1 / framesASecond, PADDLE, RULES));
  return { frames, end: frames.at(-1)! };
}

export function fixedFlight(framesASecond: number): Flight {
  const game = new Game(RULES, 1);
  game.placePaddle('right', PADDLE.y);
  game.placeBall({ at: BALL, velocity: { x: BALL.vx, y: BALL.vy } });
  game.start();
  const still = { intent: () => 0 };
  const loop = new GameLoop(game, { left: still, right: still });

  let end: Point | undefined;
  loop.ticked.connect(() => game.tick === ticksIn(1) && (end = game.ball.position));
  const frames: Point[] = [];
  while (!end) {
    frames.push(game.ball.position);
    loop.runFrame(1000 / framesASecond);
  }
  return { frames: [...frames, end], end };
}
