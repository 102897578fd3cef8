import { Velocity, type Side } from '../shared/index.ts';
import type { ReadonlyGame } from './Game.ts';
import type { Status } from './Status.ts';

/** A match as plain data, for bots and library users. Positions are centres, measured from the top left corner. */
export interface GameView {
  status: Status;
  tick: number;
  court: { width: number; height: number };
  ball: { x: number; y: number; vx: number; vy: number; radius: number };
  /** `speed` is the paddle's top speed. */
  left: { x: number; y: number; height: number; speed: number; score: number };
  right: GameView['left'];
}

export function viewOf({ status, tick, rules, ball, paddles, scoreBoard }: ReadonlyGame): GameView {
  const { width, height } = rules.court;
  const velocity = ball.ticksToServe > 0 ? Velocity.STILL : ball.velocity;
  const viewOfSide = (side: Side): GameView[Side] => ({
    x: width / 2 + paddles[side].x,
    y: height / 2 + paddles[side].y,
    height: paddles[side].length,
    speed: rules.paddleSpeed,
    score: scoreBoard.scoreOf(side),
  });

  return {
    status,
    tick,
    court: { width, height },
    ball: {
      x: width / 2 + ball.position.x,
      y: height / 2 + ball.position.y,
      vx: velocity.x,
      vy: velocity.y,
      radius: rules.ballRadius,
    },
    left: viewOfSide('left'),
    right: viewOfSide('right'),
  };
}
