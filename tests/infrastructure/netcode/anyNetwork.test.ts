import { ARENA_NAMES } from '../../../src/domain/arena/index.ts';
import { Replay } from '../../../src/domain/replay/index.ts';
import { aSimulatedRoom } from '../../support/aSimulatedRoom.ts';
import { ofType } from '../../support/players.ts';

// The first twenty seeds meet every kind of fault. NETWORK_MATCHES=10000 is the full proof.
// NETWORK_SEED=n starts from the seed that a failure printed.
const MATCHES = Number(process.env.NETWORK_MATCHES ?? 20);
const FIRST_SEED = Number(process.env.NETWORK_SEED ?? 1);

async function playWithFaults(seed) {
  const world = aSimulatedRoom(seed);
  const { random, time, server } = world;
  const aNetwork = () => ({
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
  const players = await world.match(aNetwork(), aNetwork(), terms);
  const everyone = [...players];
  const disturbed = new Set();
  const faults = { resyncs: 0, pointsInStalls: 0 };

  const canConnect = (visitor) => time.now > Math.max(visitor.network.downUntil, server.stalledUntil);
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
    (visitor) => visitor.network.cut(upTo(9000)),
    (visitor) => (visitor.client.room?.you || canConnect(visitor)) && visitor.reload(upTo(9000)),
  ];
  const rare = [
    stayAway,
    () => players.forEach(stayAway),
    stall,
    ({ browser }) => everyone.push(world.visitor({ ...aNetwork(), browser, isHidden: random.next() < 0.3 })),
  ];

  for (let second = 0; !world.ended && second < 3600; second++) {
    const visitor = random.pick(everyone);
    const fault = Math.floor(random.next() * 120);
    if (fault < 8) {
      disturbed.add(visitor);
      common[fault % 4](visitor);
    } else if (fault < 12) {
      await rare[fault % 4](visitor);
      for (const each of everyone) disturbed.add(each);
    } else if (fault < 14 && everyone.length < 3) everyone.push(world.visitor(aNetwork()));
    for (const { client } of everyone)
      if (client.netcode.match && client.netcode.match !== client.watched)
        (client.watched = client.netcode.match).resynced.connect(() => faults.resyncs++);
    await world.wait(1);
  }
  // A tab whose seat has moved to another tab takes no more part.
  const remaining = () => everyone.filter(({ client }) => client.disconnectReason !== 'replaced');
  await world.until(() => remaining().every(({ client }) => client.replay?.recording && client.room?.result), 120);
  await world.wait(2);
  return { ...world, players, everyone, remaining: remaining(), disturbed, faults };
}

it(
  `everyone gets the same outcome, which was played and which an offline run confirms, in ${MATCHES} matches`,
  async () => {
    let undisturbed = 0;
    for (let seed = FIRST_SEED; seed < FIRST_SEED + MATCHES; seed++) {
      const { authority, ended, everyone, remaining, players, disturbed, faults } = await playWithFaults(seed).catch(
        (cause) => {
          throw new Error(`seed ${seed}: ${cause.message}`, { cause });
        },
      );
      const offline = new Replay(remaining[0].client.replay?.recording);
      const playersTabs = everyone.filter((tab) => players.some(({ browser }) => browser === tab.browser));
      const ticks = Array.from({ length: authority.game.tick }, (_, index) => index + 1);
      const firstUnplayedTick = ticks.find((tick) => !playersTabs.some((tab) => tab.ticksPlayed.has(tick)));
      const playedAs = remaining.flatMap(({ client }) => client.room.playedAs ?? []).toSorted();

      expect({
        seed,
        ...faults,
        firstUnplayedTick,
        playedAs,
        checksum: offline.checksums.at(-1),
        score: offline.score,
      }).toEqual({
        seed,
        resyncs: 0,
        pointsInStalls: 0,
        firstUnplayedTick: undefined,
        playedAs: ['left', 'right'],
        checksum: authority.checksum,
        score: ended.score,
      });
      for (const visitor of remaining) {
        const { room, replay, netcode } = visitor.client;
        const { match } = netcode;
        const received = { seed, result: room.result, ticks: replay.recording.ticks };
        expect(received).toEqual({ seed, result: ended, ticks: authority.game.tick });
        // Whoever was cut off as it ended has only the result and the replay.
        if (!match || (disturbed.has(visitor) && match.rollback.confirmedTick !== authority.game.tick)) continue;
        expect({ seed, checksum: match.rollback.checksum }).toEqual({ seed, checksum: authority.checksum });
        if (disturbed.has(visitor) || !players.includes(visitor)) continue;
        undisturbed++;
        const announced = ofType('score', visitor.announced).map(({ scorer }) => scorer);
        expect({ seed, announced }).toEqual({ seed, announced: offline.points.map(({ scorer }) => scorer) });
      }
    }
    expect(undisturbed).toBeGreaterThan(MATCHES / 10);
  },
  5000 + MATCHES * 1000,
);
