import type { Arena } from '../arena/Arena.ts';
import type { PowerUps } from '../arena/PowerUps.ts';
import type { PerSide } from '../geometry/Side.ts';
import type { Rules } from '../rules/Rules.ts';
import type { ScoreBoard } from '../score/ScoreBoard.ts';
import type { Ball } from './Ball.ts';
import type { Paddle } from './Paddle.ts';
import type { Status } from './Status.ts';

/** A Game without its verbs: all that a player or a spectator may do is look. */
export interface VisibleGame {
  readonly rules: Rules;
  readonly arena: Arena | undefined;
  readonly status: Status;
  readonly tick: number;
  readonly ball: Pick<Ball, 'position' | 'velocity' | 'ticksToServe' | 'rally'>;
  readonly paddles: PerSide<VisiblePaddle>;
  readonly scoreBoard: Pick<ScoreBoard, 'scoreOf' | 'winner' | 'isMatchPointFor'>;
  readonly powerUps: Pick<PowerUps, 'offers' | 'shareLeft'> | undefined;
}

export type VisiblePaddle = Pick<Paddle, 'x' | 'y' | 'length' | 'front' | 'swing' | 'yAfter'>;
