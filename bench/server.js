// Keeps one real server process full of matches from this one, on loopback, and times what it relays.
//   node bench/server.js [matches] [seconds]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { importSource } from './importSource.js';

const [MATCHES = 500, SECONDS = 180] = process.argv.slice(2).map(Number);
const { encodeToServer, decodeToClient } = await importSource('src/infrastructure/codecs/wireMessages.ts');

/** A player on keys changes direction about this often. */
const CHANGES_A_SECOND = 5;

const server = spawn(process.execPath, ['dist/node/cli.js', 'serve', '--port', '0', '--behind-proxy'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => server.kill('SIGKILL'));
const [address] = /http\S+/.exec(await once(server.stdout, 'data'));
server.stdout.resume();
const health = async () => (await fetch(`${address}health`)).json();
const { version } = await health();

const players = new Set();
let delays = [];
let [visits, finished, resyncs] = [0, 0, 0];

/** Speaks Colyseus's framing by hand, so that a thousand clients use little CPU. */
async function join(route, rival) {
  const headers = { 'X-Forwarded-For': `visitor ${visits++}` };
  const answer = await fetch(`${address}matchmake/${route}`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ version }),
  });
  const { processId, roomId, sessionId } = await answer.json();
  const socket = new WebSocket(`${address.replace('http', 'ws')}${processId}/${roomId}?sessionId=${sessionId}`);
  const send = (message) => socket.send(Buffer.concat([Buffer.of(17, 0), encodeToServer(message)]));
  const player = {
    send,
    code: roomId,
    rival,
    sentAt: [],
    received: 0,
    sent: 0,
    intent: 0,
    pingedAt: Math.random() * 500,
  };
  await once(socket, 'message');
  socket.send(Buffer.of(10));
  send({ type: 'hello', name: '' });

  player.ended = new Promise((resolve) => {
    socket.on('message', (frame) => {
      const message = decodeToClient(frame.subarray(2));
      const now = performance.now();
      if (message.type === 'room') player.side = message.you;
      if (message.type === 'replay') resolve();
      if (message.type === 'sync') {
        if (player.origin !== undefined) resyncs++;
        Object.assign(player, {
          epoch: message.epoch,
          origin: now - message.clock / 0.12,
          sent: message.snapshot.tick,
          received: message.snapshot.tick,
          sentAt: [],
        });
        players.add(player);
      }
      if (message.type !== 'intents') return;
      player.received += message[player.rival.side].length;
      const { sentAt } = player.rival;
      while (sentAt[0]?.tick <= player.received) delays.push(now - sentAt.shift().at);
    });
  });
  return player;
}

async function keepPlaying() {
  for (;;) {
    const host = await join('create/friends');
    const friend = (host.rival = await join(`joinById/${host.code}`, host));
    for (const player of [host, friend]) player.send({ type: 'ready' });
    await Promise.all([host.ended, friend.ended]);
    for (const player of [host, friend]) {
      players.delete(player);
      player.send({ type: 'leave' });
    }
    finished++;
  }
}

// As a browser would: a change within 4 ticks, a held intent within 12, and two pings a second.
setInterval(() => {
  for (const player of players) {
    const now = performance.now();
    if (now - player.pingedAt > 500) player.send({ type: 'ping', sentAt: (player.pingedAt = now) });
    const tick = Math.floor((now - player.origin) * 0.12);
    const ticks = Math.min(tick - player.sent, 200);
    player.changeAt ??= tick - (Math.log(Math.random()) * 120) / CHANGES_A_SECOND;
    if (!(ticks >= (tick >= player.changeAt ? 4 : 12))) continue;

    const intents = Array(ticks).fill(player.intent);
    if (tick >= player.changeAt)
      [intents[ticks - 1], player.changeAt] = [(player.intent = Math.floor(Math.random() * 3) - 1), undefined];
    player.sentAt.push({ tick: player.sent + ticks, at: now });
    player.send({ type: 'intents', epoch: player.epoch, from: player.sent, intents });
    player.sent += ticks;
  }
}, 2);

const usage = () => {
  const fields = readFileSync(`/proc/${server.pid}/stat`, 'utf8').split(' ');
  const [, kilobytes] = /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'));
  return { seconds: (Number(fields[13]) + Number(fields[14])) / 100, megabytes: Math.round(kilobytes / 1000) };
};

for (let match = 0; match < MATCHES; match++) {
  void keepPlaying();
  await sleep(20_000 / MATCHES);
}

const PERIODS = 6;
const rows = [];
for (let period = 0; period < PERIODS; period++) {
  const before = usage();
  delays = [];
  await sleep((SECONDS * 1000) / PERIODS);
  const [after, sorted] = [usage(), Float64Array.from(delays).sort()];
  const percentile = (share) => Number(sorted[Math.floor(share * sorted.length)].toFixed(1));
  const cpu = Math.round((100 * (after.seconds - before.seconds)) / (SECONDS / PERIODS));
  rows.push({
    matches: (await health()).matches,
    finished,
    resyncs,
    'relays/s': Math.round(sorted.length / (SECONDS / PERIODS)),
    'median ms': percentile(0.5),
    'p99 ms': percentile(0.99),
    'CPU %': cpu,
    MB: after.megabytes,
  });
}
console.table(rows);
process.exit(rows.every((row) => row['p99 ms'] < 20) ? 0 : 1);
