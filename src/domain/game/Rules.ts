import type { PerSide, Size } from '../shared/index.ts';
import type { Returns } from './paddleReturns.ts';

/** Everything that makes one kind of Pong differ from another. Lengths are in court units. */
export interface RulesDraft {
  readonly court: Size;
  readonly ballRadius: number;

  readonly paddleWidth: number;
  readonly paddleLength: PerSide<number>;
  /** From the goal line to the paddle's centre. */
  readonly paddleInset: number;
  /** Units a second, the same for every kind of player. */
  readonly paddleSpeed: number;
  /** How far short of the top wall the paddles stop. */
  readonly gapAtTop: number;

  /** Seconds that the ball waits on the centre spot. */
  readonly serveDelay: number;
  /** Units a second, measured across the court. */
  readonly serveSpeed: number;
  /** Each serve takes one of these at random. */
  readonly serveSlopes: readonly number[];

  readonly returns: Returns;

  readonly target: number;
  readonly winBy: number;
}

declare const checked: unique symbol;

/** A draft that `createRules` has checked and frozen. There is no other way to get one. */
export type Rules = RulesDraft & { readonly [checked]: true };
