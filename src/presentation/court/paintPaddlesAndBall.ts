import type { Layers } from '../../application/display/Renderer.ts';
import { Status, ticksIn } from '../../domain/game/index.ts';
import { directionOf, SIDES, type Point, type Side } from '../../domain/shared/index.ts';
import type { PaintContext } from './PaintContext.ts';

/** The ball is stretched by the distance that it moves in this time, up to a limit. */
const STRETCH_SECONDS = 0.012;

export function paintPaddlesAndBall(layers: Layers, context: PaintContext): void {
  for (const side of SIDES) paintPaddle(layers, context, side);
  if (context.match.game.status === Status.GameOver) return;

  paintBall(layers, context);
  if (context.match.game.ball.ticksToServe > 0) paintServeDirection(layers, context);
}

function paintPaddle({ glow, pieces }: Layers, { match, theme, effects, glowOf }: PaintContext, side: Side): void {
  const { length, x: restX } = match.game.paddles[side];
  const width = match.game.rules.paddleWidth;
  const recoil = effects.recoilOf(side);
  const x = restX + directionOf(side) * recoil;
  const y = match.frame.paddles[side];

  // A paddle glows when it hits the ball.
  const light = recoil > 0 && glowOf(side);
  if (light) glow.image(light, { x, y }, { width: width * 7, height: length * 2 }, Math.min(1, Math.sqrt(recoil / 6)));

  pieces.setColour(theme.colours[side]);
  const halfLine = (length - width) / 2;
  if (theme.isSquare) pieces.box({ x, y }, width, length);
  else pieces.capsule({ x, y: y - halfLine }, { x, y: y + halfLine }, width / 2);
}

function paintBall({ glow, pieces }: Layers, { match, theme, isMotionReduced, glowOf }: PaintContext): void {
  const { ball } = match.frame;
  const { velocity, ticksToServe } = match.game.ball;
  const radius = match.game.rules.ballRadius;

  const light = glowOf('ball');
  if (light) glow.image(light, ball, { width: radius * 8, height: radius * 8 }, 0.6);

  pieces.setColour(theme.colours.ball);
  if (theme.isSquare) return pieces.box(ball, radius * 2, radius * 2);

  // It stretches backward only, so that its front edge is where collisions happen.
  const seconds = ticksToServe > 0 || isMotionReduced ? 0 : Math.min(STRETCH_SECONDS, (radius * 2.2) / velocity.speed);
  const thinning = (seconds * velocity.speed) / (radius * 14);
  pieces.capsule(ball.after(-seconds, velocity), ball, radius * (1 - thinning));
}

/** Chevrons along the coming serve, which light up in turn as it nears. */
function paintServeDirection({ pieces }: Layers, { match, theme }: PaintContext): void {
  const { ball, rules, status } = match.game;
  const along = ball.velocity.withSpeed(1);
  const progress = status === Status.Start ? 1 : 1 - ball.ticksToServe / ticksIn(rules.serveDelay);
  // In practice, a serve can be delayed for longer than the rules say.
  if (progress < 0) return;
  const at = (forward: number, sideways: number): Point => ({
    x: ball.position.x + along.x * forward - along.y * sideways,
    y: ball.position.y + along.y * forward + along.x * sideways,
  });

  for (let chevron = 0; chevron < 3; chevron++) {
    const tip = rules.ballRadius + 16 + chevron * 12;
    pieces.setColour(progress >= chevron * 0.3 + 0.1 ? theme.colours[ball.velocity.heading] : theme.colours.line);
    for (const offset of [-6.5, 6.5]) pieces.capsule(at(tip - 6, offset), at(tip, 0), 1.5);
  }
}
