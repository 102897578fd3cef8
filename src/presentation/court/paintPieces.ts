import type { Layers } from '../../application/display/Renderer.ts';
import { Status, ticksIn } from '../../domain/game/index.ts';
import { directionOf, SIDES, type Side } from '../../domain/shared/index.ts';
import type { Scene } from './Scene.ts';

/** The ball is drawn as long as the way it goes in this time, within limits. */
const STRETCH_SECONDS = 0.012;

export function paintPieces(layers: Layers, scene: Scene): void {
  for (const side of SIDES) paintPaddle(layers, scene, side);
  if (scene.match.game.status === Status.GameOver) return;

  paintBall(layers, scene);
  if (scene.match.game.ball.ticksToServe > 0) paintServeCue(layers, scene);
}

function paintPaddle({ glow, pieces }: Layers, { match, theme, effects, glowOf }: Scene, side: Side): void {
  const { length, x: home } = match.game.paddles[side];
  const width = match.game.rules.paddleWidth;
  const recoil = effects.recoilOf(side);
  const x = home + directionOf(side) * recoil;
  const y = match.frame.paddles[side];

  // A paddle lights up as it takes the blow.
  const light = recoil > 0 && glowOf(side);
  if (light) glow.stamp(light, { x, y }, { width: width * 7, height: length * 2 }, Math.min(1, Math.sqrt(recoil / 6)));

  pieces.setColour(theme.colours[side]);
  const spine = (length - width) / 2;
  if (theme.isSquare) pieces.box({ x, y }, width, length);
  else pieces.capsule({ x, y: y - spine }, { x, y: y + spine }, width / 2);
}

function paintBall({ glow, pieces }: Layers, { match, theme, isMotionReduced, glowOf }: Scene): void {
  const { ball } = match.frame;
  const { velocity, ticksToServe } = match.game.ball;
  const radius = match.game.rules.ballRadius;

  const light = glowOf('ball');
  if (light) glow.stamp(light, ball, { width: radius * 8, height: radius * 8 }, 0.6);

  pieces.setColour(theme.colours.ball);
  if (theme.isSquare) return pieces.box(ball, radius * 2, radius * 2);

  // It stretches backward only, so that its nose is where the rules say.
  const seconds = ticksToServe > 0 || isMotionReduced ? 0 : Math.min(STRETCH_SECONDS, (radius * 2.2) / velocity.speed);
  const thinning = (seconds * velocity.speed) / (radius * 14);
  pieces.capsule(ball.after(-seconds, velocity), ball, radius * (1 - thinning));
}

/** Chevrons along the coming serve, which light up in turn as it nears. */
function paintServeCue({ pieces }: Layers, { match, theme }: Scene): void {
  const { ball, rules, status } = match.game;
  const along = ball.velocity.withSpeed(1);
  const readiness = status === Status.Start ? 1 : 1 - ball.ticksToServe / ticksIn(rules.serveDelay);
  // The coach may hold on to the ball for as long as it likes.
  if (readiness < 0) return;
  const at = (forward: number, aside: number): { x: number; y: number } => ({
    x: ball.position.x + along.x * forward - along.y * aside,
    y: ball.position.y + along.y * forward + along.x * aside,
  });

  for (let chevron = 0; chevron < 3; chevron++) {
    const tip = rules.ballRadius + 16 + chevron * 12;
    pieces.setColour(readiness >= chevron * 0.3 + 0.1 ? theme.colours[ball.velocity.heading] : theme.colours.line);
    for (const wing of [-6.5, 6.5]) pieces.capsule(at(tip - 6, wing), at(tip, 0), 1.5);
  }
}
