import { TICKS_PER_SECOND, type Bot, type GameView } from '../../src/index.ts';

export const bot: Bot = () => (view) => {
  const goal = view.ball.vx < 0 ? arrivalOf(view) : view.court.height / 2;
  return (goal - view.left.y) / (view.left.speed / TICKS_PER_SECOND);
};

/** Flies straight on through the walls, and then takes the bounces one at a time. */
function arrivalOf({ ball, court, left }: GameView): number {
  const [top, bottom] = [ball.radius, court.height - ball.radius];
  let y = ball.y + (ball.vy * (left.x + 2 * ball.radius - ball.x)) / ball.vx;
  while (y < top || y > bottom) y = 2 * (y < top ? top : bottom) - y;
  return y;
}
