import { SIDES, type PerSide, type Side } from '../shared/index.ts';
import { TICKS_BEFORE_LET } from './Ball.ts';
import type { Court } from './Court.ts';
import type { Paddle } from './Paddle.ts';
import type { Rules } from './Rules.ts';
import { ScoreBoard } from './ScoreBoard.ts';
import type { BallSnapshot, Snapshot } from './Snapshot.ts';
import { Status } from './Status.ts';

/** Far above any speed that the rules allow. */
const MAX_SPEED = 1_000_000;
const ROUNDING_ERROR = 1e-9;

/** Throws unless play could reach this state, and names the first field that is wrong. */
export function guardSnapshot(snapshot: Snapshot, rules: Rules, paddles: PerSide<Paddle>, court: Court): void {
  guardField('snapshot', 'status', Object.hasOwn(Status, snapshot?.status));
  const { status, tick, random, ball, score } = snapshot;
  guardField('snapshot', 'tick', isCount(tick, status === Status.Start ? 0 : Infinity));
  guardField('snapshot', 'random', typeof random === 'number' && (random | 0) === random);
  guardBall('snapshot.ball', ball, rules);
  // A test may place a ball that is still or vertical, but play never makes one.
  guardField('snapshot.ball', 'vx', ball.vx !== 0);

  const scales = court.checkSnapshot(snapshot.arena);
  for (const side of SIDES) {
    const y = snapshot.paddles?.[side];
    const length = paddles[side].lengthAt(scales[side]);
    guardField('snapshot', 'paddleLengths', !snapshot.paddleLengths || snapshot.paddleLengths[side] === length);
    const isInLane = Number.isFinite(y) && Math.abs(paddles[side].clampToLane(y, length) - y) < ROUNDING_ERROR;
    guardField('snapshot', 'paddles', isInLane);
  }

  const winner = guardScore('snapshot', score, rules);
  guardField('snapshot', 'status', (status === Status.GameOver) === (winner !== undefined));
}

/** Returns the side that has won at that score, if any. */
export function guardScore(name: string, score: PerSide<number>, rules: Rules): Side | undefined {
  guardField(name, 'score', isCount(score?.left) && isCount(score.right));
  const scoreBoard = new ScoreBoard(rules);
  scoreBoard.restore(score);
  guardField(name, 'score', !scoreBoard.isPastTheEnd());
  return scoreBoard.winner();
}

export function guardBall(name: string, ball: BallSnapshot, { court }: Rules): void {
  guardField(name, 'x', isWithin(ball?.x, court.width / 2));
  guardField(name, 'y', isWithin(ball.y, court.height / 2));
  guardField(name, 'vx', isWithin(ball.vx, MAX_SPEED));
  guardField(name, 'vy', isWithin(ball.vy, MAX_SPEED));
  guardField(name, 'ticksToServe', isCount(ball.ticksToServe));
  const isWaiting = ball.ticksToServe > 0;
  guardField(name, 'ticksUntouched', isCount(ball.ticksUntouched, isWaiting ? 0 : TICKS_BEFORE_LET - 1));
  guardField(name, 'rally', isCount(ball.rally, isWaiting ? 0 : Infinity));
}

export function guardField(name: string, field: string, isPossible: boolean): void {
  if (!isPossible) throw new RangeError(`${name}.${field} is missing, or impossible under this game's rules`);
}

export function isCount(value: number, max = Infinity): boolean {
  return Number.isInteger(value) && value >= 0 && value <= max;
}

function isWithin(value: number, limit: number): boolean {
  return Number.isFinite(value) && Math.abs(value) <= limit;
}
