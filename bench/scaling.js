// Jobs of ten times the usual size, beside the usual. A ratio over 10 is a job that grows faster than its work.
import { execFileSync } from 'node:child_process';
import { readReplay, writeReplay } from 'ddd-pong';
import { importSource } from './importSource.js';
import { msOf, reportScaling } from './report.js';
import { environmentSteps, recordingOf } from './workloads.js';

const { readMap } = await importSource('src/infrastructure/tiled/readMap.ts');
const { Simulation } = await importSource('src/infrastructure/simulatedNetwork/Simulation.ts');
const ROUNDS = 5;

const commandMs = (args) => msOf(() => execFileSync(process.execPath, ['dist/node/cli.js', ...args.split(' ')]));
await reportScaling('ms for ddd-pong simulate, matches', 10, ROUNDS, (matches) =>
  commandMs(`simulate --left cpu-3 --right cpu-3 --matches ${matches}`),
);
await reportScaling('ms for ddd-pong ladder of five, matches a pair', 4, ROUNDS, (matches) =>
  commandMs(`ladder cpu-1 cpu-2 cpu-3 cpu-4 cpu-5 --matches ${matches}`),
);
await reportScaling('ms for environment steps', 50_000, ROUNDS, (steps) => msOf(() => environmentSteps(steps)));

await reportScaling('ms to write a replay, minutes', 6, ROUNDS, (minutes) => {
  const recording = recordingOf(minutes);
  return msOf(() => writeReplay(recording));
});
await reportScaling('ms to read and verify a replay, minutes', 6, ROUNDS, (minutes) => {
  const file = writeReplay(recordingOf(minutes));
  return msOf(() => readReplay(file));
});
await reportScaling('ms to seek in a replay, minutes', 6, ROUNDS, (minutes) => {
  const replay = readReplay(writeReplay(recordingOf(minutes)));
  // One tick short of a keyframe is as far as a seek can be from the one before.
  return msOf(() => replay.gameAt(replay.ticks - 1));
});

/** A court of the usual size in ever finer tiles, with blocks of wall down either side of the net. */
function mapOf(cells) {
  const rows = Math.round(Math.sqrt((cells * 9) / 16));
  const [columns, tile] = [Math.round((rows * 16) / 9), Math.round(540 / rows)];
  const isWall = (column, row) =>
    Math.abs(Math.abs(column / columns - 0.5) - 0.2) < 0.1 && row % 6 > 3 && column % 4 > 1;
  const data = Array.from({ length: columns * rows }, (_, cell) => +isWall(cell % columns, Math.floor(cell / columns)));
  const [size, tileSize] = [`width="${columns}" height="${rows}"`, `tilewidth="${tile}" tileheight="${tile}"`];
  return `<map orientation="orthogonal" ${size} ${tileSize}><tileset firstgid="1" ${tileSize}/>
    <layer ${size}><data encoding="csv">${data.join()}</data></layer></map>`;
}
await reportScaling('ms to read and check a map, cells', 576, ROUNDS, (cells) => {
  const file = Buffer.from(mapOf(cells));
  return msOf(() => readMap('map', () => file));
});

/** The time for a room to let a spectator in, and for the spectator to catch up with a match of this age. */
async function joinMs(seconds) {
  const simulation = new Simulation(1);
  const players = ['left', 'right'].map(() => simulation.addDevice().visit());
  const following = (side) => ({ intent: ({ ball, paddles }) => (ball.position.y - paddles[side].y) / 4 });
  async function until(isDone, clients) {
    while (!isDone()) {
      await Promise.resolve();
      simulation.time.pass(16);
      for (const client of clients) client.runFrame(following(client.room?.you));
    }
  }

  await until(() => players.every(({ room }) => room), players);
  players[0].proposeTerms({ rules: 'basic', target: 21 });
  await until(() => simulation.time.now > 3000, players);
  for (const player of players) player.toggleReady();
  await until(() => simulation.time.now > seconds * 1000, players);
  if (!players[0].room.isPlaying) throw new Error('the match ended before the spectator came');

  const start = performance.now();
  const spectator = simulation.addDevice().visit();
  await until(() => spectator.netcode.match, [spectator]);
  return performance.now() - start;
}
await reportScaling('ms for a spectator to join, seconds late', 120, ROUNDS, joinMs);
