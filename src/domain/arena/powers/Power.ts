import type { Ball, HitEvent } from '../../game/index.ts';
import type { Position, Side } from '../../shared/index.ts';

/** A power's tunable numbers. Replays store them by name, so a name must never change. */
export interface PowerNumbers {
  /** How long it lasts, unless it is used up first. */
  readonly seconds: number;
  readonly [name: string]: number;
}

/** What a power can read and do while a side holds it. */
export interface PowerContext {
  readonly holder: Side;
  readonly ball: Pick<Ball, 'position' | 'velocity' | 'rally' | 'turn' | 'teleportTo'>;
  /** Until the next hit, the ball goes this many times as fast as that hit made it, within the arena's limits. */
  setSpeedFactor(factor: number): void;
  /** Ends the power, with a `use` event at that place. */
  useUp(at: Position): void;
}

/** Everything about one kind of power-up. To add one, write a file like its neighbours and list it in `all.ts`. */
export interface Power<Numbers extends PowerNumbers = PowerNumbers> {
  /** For new matches. An effect must use the numbers that it is passed, since a replay brings its own. */
  readonly numbers: Numbers;

  /** Completes "Player 1 gets …" for a screen reader. */
  readonly description: string;
  /** An SVG path of straight lines, within 12 units of 0,0. Each line is `M` and then its points. */
  readonly symbol: string;
  /** The symbol is also drawn behind the holder's paddle. */
  readonly isShownAtPaddle?: boolean;
  /** Played when it is used up. */
  readonly sound?: 'bump' | 'boost' | 'portal' | 'collect';

  /** The holder's goal line bounces the ball back, which uses the power up. */
  readonly blocksGoal?: boolean;
  /** Multiplies the length of the holder's paddle. */
  ownPaddleScale?(numbers: Numbers): number;
  rivalPaddleScale?(numbers: Numbers): number;
  /** Called at the end of a tick in which the holder hit the ball. */
  onHit?(context: PowerContext, numbers: Numbers, hit: HitEvent): void;
  /** Called at the end of each tick with the ball in play. */
  onTick?(context: PowerContext, numbers: Numbers): void;
}
