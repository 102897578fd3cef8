import type { VisibleGame } from '../../domain/game/VisibleGame.ts';
import { Position } from '../../domain/geometry/Position.ts';
import { perSide, type PerSide } from '../../domain/geometry/Side.ts';

/** Where to draw the things that move. */
export interface Picture {
  readonly ball: Position;
  /** Each paddle's y. */
  readonly paddles: PerSide<number>;
}

export function pictureOf({ ball, paddles }: VisibleGame): Picture {
  return { ball: ball.position, paddles: perSide((side) => paddles[side].y) };
}

export function between(from: Picture, to: Picture, progress: number): Picture {
  const mix = (start: number, end: number): number => start + (end - start) * progress;
  return {
    ball: new Position(mix(from.ball.x, to.ball.x), mix(from.ball.y, to.ball.y)),
    paddles: perSide((side) => mix(from.paddles[side], to.paddles[side])),
  };
}
