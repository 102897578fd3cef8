import type { Arena, PowerUps } from '../arena/index.ts';
import type { PerSide } from '../shared/index.ts';
import type { Ball } from './Ball.ts';
import type { Paddle } from './Paddle.ts';
import type { Rules } from './Rules.ts';
import type { ScoreBoard } from './ScoreBoard.ts';
import type { Status } from './Status.ts';

/** A Game without its verbs: all that a player or a spectator may do is look. */
export interface ReadonlyGame {
  readonly rules: Rules;
  readonly arena: Arena | undefined;
  readonly status: Status;
  readonly tick: number;
  readonly ball: Pick<Ball, 'position' | 'velocity' | 'ticksToServe' | 'rally'>;
  readonly paddles: PerSide<ReadonlyPaddle>;
  readonly scoreBoard: Pick<ScoreBoard, 'scoreOf' | 'winner' | 'isMatchPointFor'>;
  readonly powerUps: Pick<PowerUps, 'offers' | 'shareLeft'> | undefined;
}

export type ReadonlyPaddle = Pick<Paddle, 'x' | 'y' | 'length' | 'front' | 'swing' | 'yAfter'>;
