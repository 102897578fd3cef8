// A bot that works out where the ball will arrive, and takes it off centre to send it back at an angle.
//   npx ddd-pong simulate --left examples/bot.js --right cpu-3 --matches 20

/** @type {import('ddd-pong').Bot} */
export default () => (view) => {
  const { ball, court, left: me, right: rival } = view;
  if (ball.vx >= 0) return toward(court.height / 2, me);

  // Follow the ball straight through the walls, and then fold its path back into the court.
  const span = court.height - 2 * ball.radius;
  const seconds = (me.x + 2 * ball.radius - ball.x) / ball.vx;
  const travelled = Math.abs(ball.y - ball.radius + ball.vy * seconds) % (2 * span);
  const arrival = ball.radius + Math.min(travelled, 2 * span - travelled);

  const awayFromRival = rival.y > arrival ? -1 : 1;
  return toward(arrival - (awayFromRival * me.height) / 4, me);
};

/** The intent that would get there in one tick. The game holds it to full speed. */
function toward(y, me) {
  return ((y - me.y) / me.speed) * 120;
}
