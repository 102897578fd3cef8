import { playLadder, playMatch, playSeries } from 'ddd-pong';

const follower = () => (view) => view.ball.y - view.left.y;

const { winner, score, ticks } = playMatch({ left: follower, right: 'cpu-2', seed: 3 });
const { wins, unfinished } = playSeries({ left: follower, right: 'cpu-2', matches: 100, swapSides: true });
const rungs = playLadder([follower, 'cpu-1', 'cpu-3'], { matches: 50 });
