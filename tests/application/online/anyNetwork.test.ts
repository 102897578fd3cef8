import { ARENA_NAMES } from '../../../src/application/arenas/arenaNames.ts';
import { Replay } from '../../../src/application/replay/Replay.ts';
import { aRoom } from '../../support/aRoom.ts';
import { ofType } from '../../support/players.ts';

// NETWORK_MATCHES=10000 is the full proof. NETWORK_SEED=n starts from the seed that a failure printed.
const MATCHES = Number(process.env.NETWORK_MATCHES ?? 6);
const FIRST_SEED = Number(process.env.NETWORK_SEED ?? 1);

async function playBadly(seed) {
  const table = aRoom(seed);
  const { random, time } = table;
  const aLine = () => ({
    roundTripMs: random.next() * 400,
    jitterMs: random.pick([0, 10, 80]),
    loss: random.pick([0, 0.002, 0.02]),
    clockRate: 1 + (random.next() - 0.5) / 50,
    fps: random.pick([20, 30, 60, 144]),
  });
  const terms = {
    target: 3,
    rules: random.pick(['modern', 'arcade', 'basic']),
    arena: random.pick([...ARENA_NAMES, ...Array(12).fill(undefined)]),
  };
  const players = await table.match(aLine(), aLine(), terms);
  const everyone = [...players];
  const troubled = new Set();
  let heals = 0;

  for (let second = 0; !table.ended && second < 3600; second++) {
    const visitor = random.pick(everyone);
    const trouble = Math.floor(random.next() * 60);
    if (trouble === 0) visitor.stoppedUntil = time.now + random.next() * 12_000;
    if (trouble === 1) visitor.line.downUntil = time.now + random.next() * 8000;
    if (trouble === 2) visitor.line.cut(random.next() * 9000);
    if (trouble === 3 && (players.includes(visitor) || time.now > visitor.line.downUntil))
      visitor.reload(random.next() * 9000);
    if (trouble === 4 && everyone.length < 3) everyone.push(table.visitor(aLine()));
    if (trouble < 4) troubled.add(visitor);
    for (const { guest } of everyone)
      if (guest.play && guest.play !== guest.watched) (guest.watched = guest.play).healed.connect(() => heals++);
    await table.wait(1);
  }
  await table.until(() => everyone.every(({ guest }) => guest.recording && guest.room.result), 60);
  await table.wait(2);
  return { ...table, players, everyone, troubled, heals };
}

it(
  `clients, referee and an offline run agree on ${MATCHES} matches over bad networks`,
  async () => {
    let seenThrough = 0;
    for (let seed = FIRST_SEED; seed < FIRST_SEED + MATCHES; seed++) {
      const { referee, ended, everyone, players, troubled, heals } = await playBadly(seed).catch((cause) => {
        throw new Error(`seed ${seed}: ${cause.message}`, { cause });
      });
      const offline = new Replay(players[0].guest.recording);
      const verdict = (checksum, score) => ({ seed, heals, checksum, score });
      const expected = { ...verdict(referee.checksum, ended.score), heals: 0 };

      expect(verdict(offline.checksums.at(-1), offline.score)).toEqual(expected);
      for (const visitor of everyone) {
        const { play, room } = visitor.guest;
        // Whoever was cut off as it ended has only the result and the replay.
        if (troubled.has(visitor) && play?.rollback.confirmedTick !== referee.game.tick) continue;
        if (!play) continue;
        expect(verdict(play.rollback.checksum, room.result.score)).toEqual(expected);
        if (troubled.has(visitor) || !players.includes(visitor)) continue;
        seenThrough++;
        const announced = ofType('score', visitor.told).map(({ scorer }) => scorer);
        expect({ seed, announced }).toEqual({ seed, announced: offline.points.map(({ scorer }) => scorer) });
      }
    }
    expect(seenThrough).toBeGreaterThan(MATCHES / 10);
  },
  5000 + MATCHES * 1000,
);
