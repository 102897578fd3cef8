import type { Target } from '../../application/career/coach/ScriptContext.ts';
import type { Layers } from '../../application/display/Renderer.ts';
import { directionOf } from '../../domain/shared/index.ts';
import type { PaintContext } from '../court/PaintContext.ts';

const TARGET_DEPTH = 76;
const EYE_RADIUS = 9;

/** Paints the target, if there is one, and the coach's eyes, which follow the ball. */
export function paintPractice(
  { lines, pieces }: Layers,
  { match, theme }: PaintContext,
  target: Target | undefined,
): void {
  const { game, frame } = match;
  const { colours } = theme;

  if (target) {
    const goalLine = (directionOf(target.side) * game.rules.court.width) / 2;
    const x = goalLine - (directionOf(target.side) * TARGET_DEPTH) / 2;
    lines.setColour(colours.power, 0.22).box({ x, y: target.y }, TARGET_DEPTH, target.length);
    lines.setColour(colours.power).box({ x: goalLine, y: target.y }, 6, target.length);
  }

  const watched = game.ball.ticksToServe > 0 ? { x: game.paddles.left.x, y: frame.paddles.left } : frame.ball;
  for (const offset of [-EYE_RADIUS, EYE_RADIUS]) {
    const eye = { x: game.paddles.right.x + 4, y: frame.paddles.right + offset * 1.05 };
    const angle = Math.atan2(watched.y - eye.y, watched.x - eye.x);
    const pupil = { x: eye.x + Math.cos(angle) * 3.5, y: eye.y + Math.sin(angle) * 3.5 };
    pieces.setColour(colours.backdrop).capsule(eye, eye, EYE_RADIUS + 1.5);
    pieces.setColour(colours.text).capsule(eye, eye, EYE_RADIUS);
    pieces.setColour(colours.backdrop).capsule(pupil, pupil, 4);
  }
}
