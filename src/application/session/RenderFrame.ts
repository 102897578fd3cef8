import type { ReadonlyGame } from '../../domain/game/index.ts';
import { perSide, Position, type PerSide } from '../../domain/shared/index.ts';

/** Where to draw the things that move. */
export interface RenderFrame {
  readonly ball: Position;
  /** Each paddle's y. */
  readonly paddles: PerSide<number>;
}

export function renderFrameOf({ ball, paddles }: ReadonlyGame): RenderFrame {
  return { ball: ball.position, paddles: perSide((side) => paddles[side].y) };
}

export function between(from: RenderFrame, to: RenderFrame, progress: number): RenderFrame {
  const mix = (start: number, end: number): number => start + (end - start) * progress;
  return {
    ball: new Position(mix(from.ball.x, to.ball.x), mix(from.ball.y, to.ball.y)),
    paddles: perSide((side) => mix(from.paddles[side], to.paddles[side])),
  };
}
