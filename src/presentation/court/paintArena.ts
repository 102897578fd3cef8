import type { Brush, Layers } from '../../application/display/Renderer.ts';
import { boundsOf, middleOf, type ArenaPlan, type Portal, type Shape } from '../../domain/arena/index.ts';
import { SECONDS_PER_TICK } from '../../domain/game/index.ts';
import type { Point } from '../../domain/shared/index.ts';
import type { PaintContext } from './PaintContext.ts';

const RIM_WIDTH = 2.5;

/** Draws an arena's fixtures. Each kind has its own mark as well as its own colour, for colour-blind players. */
export function paintArena(
  { lines }: Layers,
  context: PaintContext,
  { walls, bumpers, boosts, portals }: ArenaPlan,
): void {
  const { colours } = context.theme;
  const seconds = context.isMotionReduced ? 0 : context.match.game.tick * SECONDS_PER_TICK;

  for (const shape of boosts) paintBoost(lines, shape, context);
  for (const portal of portals) paintPortal(lines, portal, context, seconds);

  // All rims are drawn before any body, so that shapes which touch look like one.
  for (const [shapes, colour] of [
    [walls, colours.wall],
    [bumpers, colours.bumper],
  ] as const) {
    for (const shape of shapes) paintRim(lines.setColour(colour), shape);
    for (const shape of shapes) paintBody(lines.setColour(mixColours(colours.surface, colour, 0.28)), shape, RIM_WIDTH);
  }
  for (const shape of bumpers) {
    const { middle, reach } = extentOf(shape);
    lines.setColour(colours.bumper).capsule(middle, middle, reach * 0.4);
  }
}

function paintRim(brush: Brush, shape: Shape): void {
  if (!shape.isClosed) return paintBody(brush, shape, 0);
  for (const points of shape.outlines) brush.line(points, 2 * RIM_WIDTH, true);
}

function paintBody(brush: Brush, { outlines, isClosed, radius }: Shape, inset: number): void {
  if (isClosed) return brush.polygon(outlines);
  if (radius < inset * 2) return;
  for (const points of outlines) {
    const ends = points.length === 1 ? points : points.slice(1);
    ends.forEach((end, index) => brush.capsule(points[index]!, end, radius - inset));
  }
}

/** Its chevrons point the way that the ball is going. */
function paintBoost(brush: Brush, shape: Shape, { theme, match }: PaintContext): void {
  const { middle, reach, width } = extentOf(shape);
  const direction = Math.sign(match.game.ball.velocity.x);
  const size = Math.min(12, reach * 0.6);
  const count = Math.max(1, Math.min(12, Math.floor(width / 28)));

  paintBody(brush.setColour(theme.colours.boost, 0.14), shape, 0);
  brush.setColour(theme.colours.boost, 0.6);
  if (shape.isClosed) for (const points of shape.outlines) brush.line(points, 1, true);
  for (let chevron = 0; chevron < count; chevron++) {
    const x = middle.x + (chevron - (count - 1) / 2) * 24;
    brush.line(
      [-1, 0, 1].map((wing) => ({ x: x + direction * size * (0.3 - 0.6 * Math.abs(wing)), y: middle.y + wing * size })),
      2.5,
    );
  }
}

/** Rings that shrink inward, and a row of dots that points to the exit. */
function paintPortal(brush: Brush, { shape, exit }: Portal, { theme }: PaintContext, seconds: number): void {
  const { middle, reach } = extentOf(shape);
  const { portal, backdrop } = theme.colours;
  paintRim(brush.setColour(portal), shape);
  paintBody(brush.setColour(mixColours(backdrop, portal, 0.12)), shape, RIM_WIDTH);
  for (const ring of [1, 2, 3]) {
    const share = (ring - ((seconds * 1.2) % 1)) / 3;
    brush.setColour(portal, 0.2 + share * 0.6).ring(middle, reach * share * 0.9, 1.5);
  }

  const distance = Math.hypot(exit.x - middle.x, exit.y - middle.y) || 1;
  for (const dot of [1, 2, 3, 4]) {
    const share = (reach + dot * 13) / distance;
    const at = { x: middle.x + (exit.x - middle.x) * share, y: middle.y + (exit.y - middle.y) * share };
    brush.setColour(portal, 0.75 - dot * 0.14).capsule(at, at, 2.2);
  }
}

/** `reach` is half the shorter side of the box around it. */
function extentOf(shape: Shape): { middle: Point; reach: number; width: number } {
  const { left, top, right, bottom } = boundsOf([shape]);
  return { middle: middleOf([shape]), reach: Math.min(right - left, bottom - top) / 2, width: right - left };
}

function mixColours(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}
