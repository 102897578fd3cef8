import type { Layers, StreakEnd } from '../../application/display/Renderer.ts';
import type { Point } from '../../domain/shared/index.ts';
import { lifeLeft, TRAIL_SECONDS } from '../effects/Effect.ts';
import type { Scene } from './Scene.ts';

/** A spark is drawn as long as the way it goes in this time. */
const SPARK_SECONDS = 0.022;

/** "+1", as strokes from one point to another. */
const PLUS_ONE = [
  [-17, 0, -3, 0],
  [-10, -7, -10, 7],
  [4, -6, 11, -11],
  [11, -11, 11, 11],
] as const;

export function paintEffects(layers: Layers, scene: Scene): void {
  paintTrail(layers, scene);
  paintSparks(layers, scene);
  paintBursts(layers, scene);
  paintPlusOnes(layers, scene);
}

function paintTrail({ trail }: Layers, { effects, theme, match }: Scene): void {
  const { ballRadius } = match.game.rules;
  for (const { streak, life, tint } of effects.streaks) {
    const { from, to, flown } = streak;
    /** The trail where the ball was, this many seconds into the streak. */
    const endAt = (seconds: number): StreakEnd => {
      const freshness = 1 - (life.age - seconds) / TRAIL_SECONDS;
      const share = seconds / flown;
      const radius = ballRadius * (theme.isSquare ? 1 : 0.2 + 0.75 * freshness);
      return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, radius, opacity: freshness };
    };
    if (flown === 0) continue;
    trail
      .setColour(theme.colours[tint], theme.isSquare ? 0.2 : 0.75)
      .streak(endAt(Math.max(0, life.age - TRAIL_SECONDS)), endAt(flown));
  }
}

function paintSparks({ sparks }: Layers, { effects, theme }: Scene): void {
  for (const effect of effects.sparks) {
    const { position, velocity } = effect;
    const radius = effect.spark.radius * Math.sqrt(lifeLeft(effect));
    const tail = { x: position.x - velocity.x * SPARK_SECONDS, y: position.y - velocity.y * SPARK_SECONDS };
    sparks.setColour(theme.colours[effect.tint]);
    if (theme.isSquare) sparks.box(position, radius * 2, radius * 2);
    else sparks.capsule(tail, position, radius);
  }
}

function paintBursts({ glow, trail }: Layers, { effects, theme, glowOf }: Scene): void {
  for (const effect of effects.flares) {
    const light = glowOf(effect.tint);
    if (light) glow.stamp(light, effect.position, effect.flare, lifeLeft(effect) * 0.8);
  }
  if (theme.isSquare) return;
  for (const effect of effects.ripples) {
    const left = lifeLeft(effect);
    trail
      .setColour(theme.colours[effect.tint], left * 0.7)
      .ring(effect.position, effect.ripple.radius * (1 - left ** 3), 0.5 + left * 2.5);
  }
}

function paintPlusOnes({ sparks }: Layers, { effects, theme, layout }: Scene): void {
  for (const effect of effects.plusOnes) {
    const left = lifeLeft(effect);
    const size = Math.min(1, left * 5, (1 - left) * 9);
    // Through the layout, so that it reads the right way up on an upright court.
    const place = (x: number, y: number): Point => {
      const offset = layout.toCourt({ x: x * size * layout.scale, y: y * size * layout.scale });
      return { x: effect.position.x + offset.x, y: effect.position.y + offset.y };
    };
    sparks.setColour(theme.colours[effect.tint]);
    for (const [x1, y1, x2, y2] of PLUS_ONE) sparks.capsule(place(x1, y1), place(x2, y2), 2.2 * size);
  }
}
