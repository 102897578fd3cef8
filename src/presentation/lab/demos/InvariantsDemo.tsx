import type { JSX } from 'preact';
import { createRules, Game, presets, type Intent } from '../../../domain/game/index.ts';
import { pair } from '../format.ts';
import { ExperimentButtons } from './ExperimentButtons.tsx';

function gameAfter(ticks: number, left: Intent): Game {
  const game = new Game(presets.basic, 1);
  game.start();
  for (let tick = 0; tick < ticks; tick++) game.advance(left, 0);
  return game;
}

const experiments = {
  'Push a paddle through the wall'() {
    const { paddles, rules } = gameAfter(240, -1);
    const top = paddles.left.y - paddles.left.length / 2;
    return `After 240 ticks of full speed upward, its top is at y = ${top}. The wall is at ${-rules.court.height / 2}.`;
  },

  'Move ten times as fast'() {
    const [fair, greedy] = [1, 10].map((intent) => gameAfter(10, intent).paddles.left.y);
    return `In 10 ticks, an intent of 1 moves the paddle ${fair} units. An intent of 10 moves it ${greedy}.`;
  },

  'Play on after the end'() {
    const { status, tick, scoreBoard } = gameAfter(50_000, -1);
    const score = `${scoreBoard.scoreOf('left')}–${scoreBoard.scoreOf('right')}`;
    return `advance was called 50000 times. The match is ${status} at tick ${tick}, and the score is ${score}.`;
  },

  'Nudge the ball'() {
    const { ball } = gameAfter(150, 0);
    const moved = ball.position.after(1, ball.velocity);
    return `position.after(1, velocity) gives a new Position, ${pair(moved)}. The ball is still at ${pair(ball.position)}.`;
  },

  'Set a paddle’s place'() {
    return `The paddle is now at ${Object.assign(gameAfter(0, 0).paddles.left, { y: 9000 }).y}.`;
  },

  'Make a giant paddle'() {
    const { paddleLength } = createRules({ ...presets.basic, paddleLength: { left: 9000, right: 100 } });
    return `The paddle is now ${paddleLength.left} units long.`;
  },
};

export function InvariantsDemo(): JSX.Element {
  return <ExperimentButtons experiments={experiments} prompt="Each attempt runs on a fresh Game." />;
}
