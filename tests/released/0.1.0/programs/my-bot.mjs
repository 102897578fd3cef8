export default () => (view) => view.ball.y - view.left.y;
