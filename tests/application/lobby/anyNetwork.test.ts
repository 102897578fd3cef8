import { ARENA_NAMES } from '../../../src/domain/arena/index.ts';
import { Replay } from '../../../src/domain/replay/index.ts';
import { aSimulatedRoom } from '../../support/aSimulatedRoom.ts';
import { ofType } from '../../support/players.ts';

// The first twenty seeds meet every kind of fault. NETWORK_MATCHES=10000 is the full proof.
// NETWORK_SEED=n starts from the seed that a failure printed.
const MATCHES = Number(process.env.NETWORK_MATCHES ?? 20);
const FIRST_SEED = Number(process.env.NETWORK_SEED ?? 1);

async function playBadly(seed) {
  const world = aSimulatedRoom(seed);
  const { random, time, server } = world;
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
  const players = await world.match(aLine(), aLine(), terms);
  const everyone = [...players];
  const troubled = new Set();
  const faults = { heals: 0, pointsInStalls: 0 };

  const canConnect = (visitor) => time.now > Math.max(visitor.line.downUntil, server.stalledUntil);
  const upTo = (seconds) => random.next() * seconds;
  const stop = (visitor, seconds) => (visitor.stoppedUntil = time.now + seconds * 1000);
  const goOffline = (visitor, seconds) => visitor.goOffline(seconds);
  const stayAway = (visitor) => random.pick([stop, goOffline])(visitor, 20 + upTo(60));
  const stall = async () => {
    const before = world.authority.syncMessage(0).snapshot.score;
    world.stall(random.pick([0.5, 0.5 + upTo(8), 5 + upTo(60)]));
    await world.until(() => time.now > server.stalledUntil + 500);
    if (JSON.stringify(world.authority.syncMessage(0).snapshot.score) !== JSON.stringify(before))
      faults.pointsInStalls++;
  };
  const common = [
    (visitor) => stop(visitor, upTo(12)),
    (visitor) => goOffline(visitor, upTo(8)),
    (visitor) => visitor.line.cut(upTo(9000)),
    (visitor) => (visitor.client.room?.you || canConnect(visitor)) && visitor.reload(upTo(9000)),
  ];
  const rare = [
    stayAway,
    () => players.forEach(stayAway),
    stall,
    ({ browser }) => everyone.push(world.visitor({ ...aLine(), browser, isHidden: random.next() < 0.3 })),
  ];

  for (let second = 0; !world.ended && second < 3600; second++) {
    const visitor = random.pick(everyone);
    const trouble = Math.floor(random.next() * 120);
    if (trouble < 8) {
      troubled.add(visitor);
      common[trouble % 4](visitor);
    } else if (trouble < 12) {
      await rare[trouble % 4](visitor);
      for (const each of everyone) troubled.add(each);
    } else if (trouble < 14 && everyone.length < 3) everyone.push(world.visitor(aLine()));
    for (const { client } of everyone)
      if (client.play && client.play !== client.watched)
        (client.watched = client.play).healed.connect(() => faults.heals++);
    await world.wait(1);
  }
  // A tab whose seat has moved to another tab is out of it.
  const stillIn = () => everyone.filter(({ client }) => client.disconnectReason !== 'replaced');
  await world.until(() => stillIn().every(({ client }) => client.recording && client.room?.result), 120);
  await world.wait(2);
  return { ...world, players, everyone, stillIn: stillIn(), troubled, faults };
}

it(
  `everyone is told the same outcome, which was played and which an offline run confirms, in ${MATCHES} matches`,
  async () => {
    let seenThrough = 0;
    for (let seed = FIRST_SEED; seed < FIRST_SEED + MATCHES; seed++) {
      const { authority, ended, everyone, stillIn, players, troubled, faults } = await playBadly(seed).catch(
        (cause) => {
          throw new Error(`seed ${seed}: ${cause.message}`, { cause });
        },
      );
      const offline = new Replay(stillIn[0].client.recording);
      const playersTabs = everyone.filter((tab) => players.some(({ browser }) => browser === tab.browser));
      const ticks = Array.from({ length: authority.game.tick }, (_, index) => index + 1);
      const firstUnplayedTick = ticks.find((tick) => !playersTabs.some((tab) => tab.ticksPlayed.has(tick)));
      const toldAs = stillIn.flatMap(({ client }) => client.room.playedAs ?? []).toSorted();

      expect({
        seed,
        ...faults,
        firstUnplayedTick,
        toldAs,
        checksum: offline.checksums.at(-1),
        score: offline.score,
      }).toEqual({
        seed,
        heals: 0,
        pointsInStalls: 0,
        firstUnplayedTick: undefined,
        toldAs: ['left', 'right'],
        checksum: authority.checksum,
        score: ended.score,
      });
      for (const visitor of stillIn) {
        const { play, room, recording } = visitor.client;
        const told = { seed, result: room.result, ticks: recording.ticks };
        expect(told).toEqual({ seed, result: ended, ticks: authority.game.tick });
        // Whoever was cut off as it ended has only the result and the replay.
        if (!play || (troubled.has(visitor) && play.rollback.confirmedTick !== authority.game.tick)) continue;
        expect({ seed, checksum: play.rollback.checksum }).toEqual({ seed, checksum: authority.checksum });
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
