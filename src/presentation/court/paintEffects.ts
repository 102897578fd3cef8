import type { Layers, StreakEnd } from '../../application/display/Renderer.ts';
import type { Point } from '../../domain/shared/index.ts';
import { lifeLeft, TRAIL_SECONDS } from '../effects/Effect.ts';
import type { PaintContext } from './PaintContext.ts';

/** A spark's length is the distance that it moves in this time. */
const SPARK_SECONDS = 0.022;

/** "+1", as strokes from one point to another. */
const PLUS_ONE = [
  [-17, 0, -3, 0],
  [-10, -7, -10, 7],
  [4, -6, 11, -11],
  [11, -11, 11, 11],
] as const;

export function paintEffects(layers: Layers, context: PaintContext): void {
  paintTrail(layers, context);
  paintSparks(layers, context);
  paintFlaresAndRipples(layers, context);
  paintPlusOnes(layers, context);
}

function paintTrail({ trail }: Layers, { effects, theme, match }: PaintContext): void {
  const { ballRadius } = match.game.rules;
  for (const { streak, life, tint } of effects.streaks) {
    const { from, to, duration } = streak;
    /** The trail where the ball was, this many seconds into the streak. */
    const endAt = (seconds: number): StreakEnd => {
      const opacity = 1 - (life.age - seconds) / TRAIL_SECONDS;
      const share = seconds / duration;
      const radius = ballRadius * (theme.isSquare ? 1 : 0.2 + 0.75 * opacity);
      return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, radius, opacity };
    };
    if (duration === 0) continue;
    trail
      .setColour(theme.colours[tint], theme.isSquare ? 0.2 : 0.75)
      .streak(endAt(Math.max(0, life.age - TRAIL_SECONDS)), endAt(duration));
  }
}

function paintSparks({ sparks }: Layers, { effects, theme }: PaintContext): void {
  for (const effect of effects.sparks) {
    const { position, velocity } = effect;
    const radius = effect.spark.radius * Math.sqrt(lifeLeft(effect));
    const tail = { x: position.x - velocity.x * SPARK_SECONDS, y: position.y - velocity.y * SPARK_SECONDS };
    sparks.setColour(theme.colours[effect.tint]);
    if (theme.isSquare) sparks.box(position, radius * 2, radius * 2);
    else sparks.capsule(tail, position, radius);
  }
}

function paintFlaresAndRipples({ glow, trail }: Layers, { effects, theme, glowOf }: PaintContext): void {
  for (const effect of effects.flares) {
    const light = glowOf(effect.tint);
    if (light) glow.image(light, effect.position, effect.flare, lifeLeft(effect) * 0.8);
  }
  if (theme.isSquare) return;
  for (const effect of effects.ripples) {
    const remaining = lifeLeft(effect);
    trail
      .setColour(theme.colours[effect.tint], remaining * 0.7)
      .ring(effect.position, effect.ripple.radius * (1 - remaining ** 3), 0.5 + remaining * 2.5);
  }
}

function paintPlusOnes({ sparks }: Layers, { effects, theme, layout }: PaintContext): void {
  for (const effect of effects.plusOnes) {
    const remaining = lifeLeft(effect);
    const size = Math.min(1, remaining * 5, (1 - remaining) * 9);
    const place = (x: number, y: number): Point => layout.unrotated(effect.position, { x, y }, size);
    sparks.setColour(theme.colours[effect.tint]);
    for (const [x1, y1, x2, y2] of PLUS_ONE) sparks.capsule(place(x1, y1), place(x2, y2), 2.2 * size);
  }
}
