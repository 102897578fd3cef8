// A bot that works out where the ball will arrive, and hits it off centre to return it at an angle.
//   npx ddd-pong simulate --left examples/bot.js --right cpu-3 --matches 20

/** @type {import('ddd-pong').Bot} */
export default () => (view) => {
  const { ball, court, left: me, right: rival } = view;
  if (ball.vx >= 0) return toward(court.height / 2, me);

  // Extend the ball's path through the walls, and then reflect it back into the court.
  const span = court.height - 2 * ball.radius;
  const seconds = (me.x + 2 * ball.radius - ball.x) / ball.vx;
  const travelled = Math.abs(ball.y - ball.radius + ball.vy * seconds) % (2 * span);
  const arrival = ball.radius + Math.min(travelled, 2 * span - travelled);

  const awayFromRival = rival.y > arrival ? -1 : 1;
  return toward(arrival - (awayFromRival * me.height) / 4, me);
};

/** The intent that would get there in one tick. The game limits it to full speed. */
function toward(y, me) {
  return ((y - me.y) / me.speed) * 120;
}
