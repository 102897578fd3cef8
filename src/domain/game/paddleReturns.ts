import { clamp, opposite, Velocity } from '../shared/index.ts';

/** How a paddle sends the ball back. A slope is the distance down for each unit across. */
export type Returns = MirrorReturns | AimedReturns | SegmentedReturns;

/** The ball bounces off the paddle as it does off a wall. */
interface MirrorReturns {
  readonly style: 'mirror';
}

/** The place of the hit sets the slope, the paddle's swing adds slice, and the ball speeds up. */
interface AimedReturns {
  readonly style: 'aimed';
  readonly slopeAtEnd: number;
  readonly slice: number;
  /** No return is flatter than this, so two idle paddles cannot rally for ever. */
  readonly leastSlope: number;
  /** Each hit multiplies the speed by this. */
  readonly speedUp: number;
  readonly topSpeed: number;
}

/** Each segment of the paddle gives its own vertical speed. `gears` raise the speed across at set hits. */
interface SegmentedReturns {
  readonly style: 'segmented';
  /** From the top segment to the bottom one. */
  readonly segments: readonly number[];
  readonly gears: readonly { readonly atHit: number; readonly speedAcross: number }[];
}

export interface Hit {
  readonly incoming: Velocity;
  /** From -1 (the paddle's top end) to 1 (its bottom end). */
  readonly place: number;
  /** From -1 (the paddle was moving up at full speed) to 1 (down). */
  readonly swing: number;
  /** Hits since the serve, this one included. */
  readonly rally: number;
}

export function returnOf(returns: Returns, hit: Hit): Velocity {
  switch (returns.style) {
    case 'mirror':
      return new Velocity(-hit.incoming.x, hit.incoming.y);
    case 'aimed':
      return aimed(returns, hit);
    case 'segmented':
      return segmented(returns, hit);
  }
}

function aimed(returns: AimedReturns, { incoming, place, swing }: Hit): Velocity {
  const aim = place * returns.slopeAtEnd + swing * returns.slice;
  const slope = aim < 0 ? Math.min(aim, -returns.leastSlope) : Math.max(aim, returns.leastSlope);
  const speed = Math.min(incoming.speed * returns.speedUp, returns.topSpeed);
  return Velocity.toward(opposite(incoming.heading), 1, slope).withSpeed(speed);
}

function segmented({ segments, gears }: SegmentedReturns, { incoming, place, rally }: Hit): Velocity {
  const segment = clamp(Math.floor(((place + 1) / 2) * segments.length), 0, segments.length - 1);
  const across = gears.find((gear) => gear.atHit === rally)?.speedAcross ?? Math.abs(incoming.x);
  return Velocity.toward(opposite(incoming.heading), across, segments[segment]!);
}
