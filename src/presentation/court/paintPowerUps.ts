import { SCORE_STRIP } from '../../application/display/CourtLayout.ts';
import type { Layers } from '../../application/display/Renderer.ts';
import { PICKUP_RADIUS, POWERS, powerUpsOf, type Power } from '../../domain/arena/index.ts';
import { ticksIn } from '../../domain/game/index.ts';
import { directionOf, SIDES, type Point, type Side } from '../../domain/shared/index.ts';
import type { PaintContext } from './PaintContext.ts';

const BADGE_RADIUS = 14;

/** Draws the powers on the pickup spots, and a badge with the time left for each power that is held. */
export function paintPowerUps(layers: Layers, context: PaintContext, spots: readonly Point[]): void {
  const { lines, glow } = layers;
  const { colours } = context.theme;
  const { offers } = powerUpsOf(context.match.game)!;

  spots.forEach((spot, index) => {
    const name = offers[index];
    if (!name) return lines.setColour(colours.power, 0.45).ring(spot, 5, 2);
    const light = context.glowOf('power');
    if (light) glow.image(light, spot, { width: PICKUP_RADIUS * 5, height: PICKUP_RADIUS * 5 }, 0.45);
    lines.setColour(colours.backdrop).capsule(spot, spot, PICKUP_RADIUS);
    lines.setColour(colours.power).ring(spot, PICKUP_RADIUS - 1, 2.5);
    paintSymbol(layers, context, POWERS[name], spot, 1);
  });
  for (const side of SIDES) paintHeld(layers, context, side);
}

function paintHeld(layers: Layers, context: PaintContext, side: Side): void {
  const { lines } = layers;
  const { game, frame } = context.match;
  const { width, height } = game.rules.court;
  const colour = context.theme.colours[side];
  const outward = directionOf(side);

  const heldBySide = powerUpsOf(game)!.held.filter((held) => held.side === side);
  heldBySide.forEach(({ power, numbers, ticksLeft }, index) => {
    const shareLeft = ticksLeft / ticksIn(numbers.seconds);
    // In the strip with the side's score: above the court, or beyond its end when it is upright.
    const [beyond, inward] = [SCORE_STRIP / 2 + 5, 20 + index * 38];
    const at = context.layout.bottom
      ? { x: outward * (width / 2 + beyond), y: context.layout.quarterTurns * (inward - height / 2) }
      : { x: outward * (width / 2 - inward), y: -height / 2 - beyond };
    const dial = Array.from({ length: 25 }, (_, step) => {
      const angle = (step / 24) * shareLeft * 2 * Math.PI;
      return { x: at.x + Math.sin(angle) * BADGE_RADIUS, y: at.y - Math.cos(angle) * BADGE_RADIUS };
    });
    lines.setColour(context.theme.colours.backdrop).capsule(at, at, BADGE_RADIUS);
    lines.setColour(colour).line(dial, 3);
    paintSymbol(layers, context, power, at, 0.75);

    const behindPaddle = { x: game.paddles[side].x + outward * 22, y: frame.paddles[side] };
    if (power.isShownAtPaddle) paintSymbol(layers, context, power, behindPaddle, 1.3);
    if (power.blocksGoal) lines.setColour(colour, 0.9).box({ x: outward * (width / 2 + 1), y: 0 }, 6, height);
  });
}

/** Uses the current colour. Points go through the layout, so that the symbol is the right way up on an upright court. */
function paintSymbol({ lines }: Layers, { layout }: PaintContext, power: Power, at: Point, size: number): void {
  for (const line of power.symbol.split('M').slice(1)) {
    const offsets = line.match(/\S+/g)!.map((point) => point.split(',').map(Number));
    const points = offsets.map(([x, y]) => layout.unrotated(at, { x: x!, y: y! }, size));
    lines.line(points, 2.5 * size);
  }
}
