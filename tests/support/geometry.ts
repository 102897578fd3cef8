/** The gap between a ball and a paddle, worked out apart from the game's own geometry. */
export function gapBetween(ball, paddle, { paddleWidth, ballRadius }) {
  const beyondSpine = Math.max(0, Math.abs(ball.y - paddle.y) - (paddle.length - paddleWidth) / 2);
  return Math.hypot(ball.x - paddle.x, beyondSpine) - paddleWidth / 2 - ballRadius;
}
