// Two bots play through the network simulator: what they send, how fast the game runs, and how the ball is corrected.
import { viewOf } from 'ddd-pong';
import { importSource } from './importSource.js';
import { regular } from './modelPlayers.js';

const { Simulation } = await importSource('src/infrastructure/simulatedNetwork/Simulation.ts');
const MINUTES = 20;

/** Colyseus puts this many bytes in front of each message. */
const HEADER_BYTES = 2;

/** The ball's radius. A correction smaller than this, eased over a tenth of a second, is hard to see. */
const MIN_VISIBLE_CORRECTION = 8;

const INPUTS = {
  keys: (intent) => (Math.abs(intent) < 2 ? 0 : Math.sign(intent)),
  // Different in every tick, which is the most traffic that a player can cause.
  'a shaking mouse': (intent, tick) => Math.max(-0.9, Math.min(0.9, intent / 8)) + (tick % 2 ? 0.07 : -0.07),
};

function playerOn(side, input) {
  const bot = regular(side.length)();
  return {
    intent(game) {
      const view = viewOf(game);
      const { court, ball } = view;
      const mirrored = {
        ...view,
        ball: { ...ball, x: court.width - ball.x, vx: -ball.vx },
        left: { ...view.right, x: view.left.x },
      };
      return input(bot(side === 'left' ? view : mirrored), game.tick);
    },
  };
}

async function measure(roundTripMs, input, maxDelayTicks) {
  const simulation = new Simulation(roundTripMs);
  const { time } = simulation;
  const totals = { ticks: 0, ms: 0, rivalHits: 0, corrections: [] };

  for (const side of ['left', 'right']) {
    const device = simulation.addDevice({ maxDelayTicks });
    Object.assign(device.network, { roundTripMs, jitterMs: roundTripMs / 10 });
    const client = device.visit();
    const player = playerOn(side, input);
    let match;
    await Promise.resolve();
    time.pass(1000);

    time.timers().every(1000, () => client.room.isPlaying || client.connection.send({ type: 'ready' }));
    time.timers().every(1000 / 60, () => {
      const before = client.netcode.match?.rollback.present;
      const events = client.runFrame(player);
      if (side === 'right') return;
      if (client.netcode.match !== match)
        (match = client.netcode.match).interpolation.corrected.connect((distance) => totals.corrections.push(distance));
      if (!client.room.isPlaying || !match || match.countdownTicks > 0 || client.replay?.recording) return;
      totals.ms += 1000 / 60;
      totals.ticks += match.rollback.present - before;
      totals.rivalHits += events.filter((event) => event.type === 'hit' && event.side === 'right').length;
    });
    totals.traffic ??= device.network.traffic;
  }
  time.pass(MINUTES * 60_000);

  const rate = ({ bytes, messages }) => Math.round((bytes + HEADER_BYTES * messages) / (totals.ms / 1000));
  const visible = totals.corrections.filter((distance) => distance > MIN_VISIBLE_CORRECTION).sort((a, b) => a - b);
  return {
    'bytes/s up': rate(totals.traffic.up),
    'bytes/s down': rate(totals.traffic.down),
    'speed %': Number(((100 * totals.ticks) / (totals.ms * 0.12)).toFixed(1)),
    'corrections a minute': Number((visible.length / (totals.ms / 60_000)).toFixed(2)),
    'in 100 rival hits': Number(((100 * visible.length) / totals.rivalHits).toFixed(1)),
    median: Math.round(visible[visible.length >> 1] ?? 0),
    largest: Math.round(visible.at(-1) ?? 0),
  };
}

const rows = {};
for (const [name, input] of Object.entries(INPUTS)) {
  for (const ms of [50, 100, 200, 400]) rows[`${ms} ms, ${name}`] = await measure(ms, input);
}
rows['100 ms, keys, all drawn in the present'] = await measure(100, INPUTS.keys, 0);
console.table(rows);
if (Object.values(rows).some((row) => row['bytes/s up'] > 1000 || row['bytes/s down'] > 1000 || row['speed %'] < 99))
  process.exitCode = 1;
