import { TICKS_PER_SECOND, type Bot, type GameView } from '../../src/index.ts';

export const bot: Bot = () => (view) => {
  const targetY = view.ball.vx < 0 ? predictArrival(view) : view.court.height / 2;
  return (targetY - view.left.y) / (view.left.speed / TICKS_PER_SECOND);
};

/** Extends the ball's path through the walls, and then reflects it once for each bounce. */
function predictArrival({ ball, court, left }: GameView): number {
  const [top, bottom] = [ball.radius, court.height - ball.radius];
  let y = ball.y + (ball.vy * (left.x + 2 * ball.radius - ball.x)) / ball.vx;
  while (y < top || y > bottom) y = 2 * (y < top ? top : bottom) - y;
  return y;
}
