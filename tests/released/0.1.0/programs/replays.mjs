import { playMatch, readReplay, writeReplay } from 'ddd-pong';

const { recording } = playMatch({ left: 'cpu-3', right: 'cpu-4', record: true });
const replay = readReplay(writeReplay(recording));
console.log(replay.score, replay.bestRally, replay.gameAt(600).ball.position);
