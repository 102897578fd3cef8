import { createGame } from 'ddd-pong';

const game = createGame({ rules: 'modern', seed: 7 });
game.on('score', ({ scorer, rally }) => console.log(scorer, 'scores after', rally, 'hits'));

const start = game.snapshot();
while (game.status === 'Playing') {
  const { ball, left } = game.view();
  game.advance(Math.sign(ball.y - left.y), 0);
}
console.log(game.winner, game.checksum());
game.restore(start);
