import { quantise, SECONDS_PER_TICK, type Player, type ReadonlyGame } from '../../domain/game/index.ts';
import { perSide, Position, type PerSide, type Side } from '../../domain/shared/index.ts';

/** Where to draw the things that move. */
export interface RenderFrame {
  readonly ball: Position;
  /** Each paddle's y. */
  readonly paddles: PerSide<number>;
}

export function renderFrameOf({ ball, paddles }: ReadonlyGame): RenderFrame {
  return { ball: ball.position, paddles: perSide((side) => paddles[side].y) };
}

export function interpolate(from: RenderFrame, to: RenderFrame, progress: number): RenderFrame {
  const mix = (start: number, end: number): number => start + (end - start) * progress;
  return {
    ball: new Position(mix(from.ball.x, to.ball.x), mix(from.ball.y, to.ball.y)),
    paddles: perSide((side) => mix(from.paddles[side], to.paddles[side])),
  };
}

/**
 * Where to draw a person's paddle: part of the way to the next tick. On a fast display some frames
 * have no tick, and a key press must show in those too.
 */
export function predictPaddle(game: ReadonlyGame, side: Side, player: Player, progress: number): number {
  return game.paddles[side].yAfter(progress * SECONDS_PER_TICK, quantise(player.intent(game)));
}
