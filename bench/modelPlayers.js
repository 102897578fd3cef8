// Bots that model kinds of human player.

const toward = (goal, { left }) => (goal - left.y) / (left.speed / 120);

/** Adds a reaction time: the bot sees the ball `ms` late, and its own paddle with no delay. */
const delayed = (ms, bot) => () => {
  const answer = bot();
  const seen = [];
  return (view) => {
    seen.push(view.ball);
    return answer({ ...view, ball: seen.length > ms * 0.12 ? seen.shift() : seen[0] });
  };
};

const follower = (offsetFor) => () => (view) => toward(view.ball.y + offsetFor(view), view);

/** Follows the ball, 300 ms late. */
export const beginner = delayed(
  300,
  follower(() => 0),
);

/** The same on keys: full speed or nothing. */
export const beginnerOnKeys = delayed(
  300,
  () =>
    ({ ball, left }) =>
      Math.abs(ball.y - left.y) < 8 ? 0 : Math.sign(ball.y - left.y),
);

/** Predicts bounces, 220 ms late, and is usually about 15 units out. */
export function regular(seed) {
  let state = seed + 1;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  return delayed(220, () => {
    let heading = 0;
    let error = 0;
    return (view) => {
      const { ball, court, left } = view;
      if (ball.vx !== heading) [heading, error] = [ball.vx, 30 * (random() + random() + random() - 1.5)];
      if (ball.vx >= 0) return toward(court.height / 2, view);

      const span = court.height - 2 * ball.radius;
      const unfolded = Math.abs(ball.y - ball.radius + (ball.vy * (left.x + 15 - ball.x)) / ball.vx) % (2 * span);
      return toward(ball.radius + Math.min(unfolded, 2 * span - unfolded) + error, view);
    };
  });
}

/** Each does one thing, perfectly and at once. */
export const scripts = {
  'stands still': () => () => 0,
  'holds up': () => () => -1,
  'holds down': () => () => 1,
  sweeps: () => (view) => (view.tick % 180 < 90 ? 1 : -1),
  follows: follower(() => 0),
  'follows, and waits in the middle': follower(({ ball, court }) => (ball.vx > 0 ? court.height / 2 - ball.y : 0)),
  'follows, 50 ms ahead': follower(({ ball }) => ball.vy * 0.05),
  'follows, hitting with the top': follower(({ left }) => left.height * 0.25),
  'follows, hitting with the very top': follower(({ left }) => left.height * 0.45),
  'follows, hitting with the very bottom': follower(({ left }) => left.height * -0.45),
  'follows, hitting back the way it came': follower(({ ball, left }) => Math.sign(ball.vy) * left.height * 0.4),
  'follows, hitting on the way it was going': follower(({ ball, left }) => Math.sign(ball.vy) * left.height * -0.3),
};
