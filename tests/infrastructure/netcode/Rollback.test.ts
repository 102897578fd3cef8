import { checksumOf } from '../../../src/domain/game/index.ts';
import { EventDeduplicator } from '../../../src/infrastructure/netcode/client/EventDeduplicator.ts';
import { MAX_PREDICTED_TICKS, Rollback } from '../../../src/infrastructure/netcode/client/Rollback.ts';
import { aGame, playTicks } from '../../../src/testing/builders.ts';
import { aSimulatedRoom } from '../../support/aSimulatedRoom.ts';
import { flawless, ofType } from '../../support/players.ts';

const times = (count, intent) => Array(count).fill(intent);

function aRollback(builder) {
  const rollback = new Rollback(builder.build(), 'left');
  rollback.restart(builder.build().snapshot(), { left: 0, right: 0 }, false);
  const deduplicator = new EventDeduplicator(rollback);
  const announced = [];
  const listen = () => announced.push(...deduplicator.newEventsUpTo(rollback.present));
  return {
    rollback,
    announced,
    advance: (ticks) => times(ticks, 0).forEach((own) => (rollback.advance(own), listen())),
    confirm: (right) => (rollback.confirm({ left: times(right.length, 0), right }), listen()),
  };
}

describe('rollback', () => {
  it('matches an offline run after a wrong prediction of the greatest allowed length', () => {
    const builder = aGame().withBall({ x: 200, vx: 500 });
    const { rollback, advance, confirm } = aRollback(builder);
    advance(MAX_PREDICTED_TICKS);
    expect(rollback.canAdvance).toBe(false);

    confirm(times(MAX_PREDICTED_TICKS, 1));

    const offline = builder.build();
    playTicks(offline, MAX_PREDICTED_TICKS, { right: 1 });
    expect([rollback.checksum, rollback.canAdvance]).toEqual([checksumOf(offline.snapshot()), true]);
  });

  it('plays again from what is confirmed, with your own intents, and the rival’s last as the prediction', () => {
    const { rollback, advance } = aRollback(aGame());
    advance(5);
    rollback.advance(-1);

    rollback.confirm({ left: [0], right: [0, -1, 0.5, 1] });

    expect(rollback.at(6).snapshot.paddles).toEqual({ left: -5, right: -5 + 2.5 + 3 * 5 });
    expect([rollback.confirmedTick, rollback.confirmedTickOf('right')]).toEqual([1, 4]);
  });

  it('remembers 256 ticks', () => {
    const { rollback, confirm } = aRollback(aGame());

    confirm(times(300, 0));

    expect([rollback.earliest, rollback.at(45).snapshot.tick]).toEqual([45, 45]);
  });

  const serve = expect.objectContaining({ type: 'serve' });

  it.each([
    ['the confirmed tick', 120, true, { earliest: 0, present: 130, events: [serve] }],
    ['the confirmed tick, for a pause', 120, false, { earliest: 0, present: 120, events: [serve] }],
    ['a later tick', 115, true, { earliest: 120, present: 130, events: [] }],
    ['an earlier tick', 125, true, { earliest: 120, present: 120, events: [] }],
  ])('restarted at %s keeps only what is still valid', (_, confirmed, keepsOwn, kept) => {
    const { rollback, advance, confirm } = aRollback(aGame());
    confirm(times(confirmed, 0));
    advance(130 - confirmed);

    rollback.restart(rollback.at(120).snapshot, { left: 0, right: 0 }, keepsOwn);

    const { earliest, present } = rollback;
    expect({ earliest, present, events: rollback.at(120).events }).toEqual(kept);
  });

  it('reports a hit immediately and only once, though three rollbacks replay it', () => {
    const { announced, advance, confirm } = aRollback(aGame().withBall({ x: 325, vx: 400 }));
    advance(35);
    expect(ofType('hit', announced)).toHaveLength(1);

    // The second makes it a miss, and the third a hit again.
    for (const right of [[0.25, 0.25], [1, 1], [-1, -1, 0], times(28, 0)]) confirm(right);
    advance(10);

    expect(announced.map(({ type }) => type)).toEqual(['hit']);
  });

  it('never announces a point that is undone, and announces a real one when it is confirmed', () => {
    const builder = aGame().withBall({ x: 325, y: 100, vx: 400 });
    const [undone, real] = [aRollback(builder), aRollback(builder)];
    for (const { advance } of [undone, real]) advance(60);
    expect([real.rollback.game.scoreBoard.scoreOf('left'), real.announced]).toEqual([1, []]);

    undone.confirm([...times(20, 1), ...times(40, 0)]);
    real.confirm(times(60, 0));

    expect([undone, real].map(({ announced }) => announced.map(({ type }) => type))).toEqual([['hit'], ['score']]);
  });
});

it('announces the winning point though more intents come after it', () => {
  const { rollback, announced, advance, confirm } = aRollback(
    aGame().withScore(10, 0).withBall({ x: 470, y: 200, vx: 400 }),
  );
  advance(20);

  confirm(times(20, 0));

  expect([rollback.confirmedTick, announced.map(({ type }) => type)]).toEqual([4, ['score', 'gameOver']]);
});

describe('over a network', () => {
  const rallying = (quality) => ['left', 'right'].map((side) => ({ ...quality, player: flawless(side) }));

  it('your paddle responds in the next frame, and the game keeps full speed, at 400 ms', async () => {
    const world = aSimulatedRoom();
    const [left] = await world.match({ roundTripMs: 400, player: { intent: () => 0 } });
    await world.wait(1);
    const { rollback } = left.client.netcode.match;
    const before = rollback.present;

    left.player = { intent: () => 1 };
    await world.wait(1 / 60);
    expect(rollback.game.paddles.left.y).toBeGreaterThan(0);

    await world.wait(5 - 1 / 60);
    expect(Math.abs(rollback.present - before - 600)).toBeLessThanOrEqual(2);
  });

  it('a client that starts six ticks late with a slow clock soon predicts as far as the other', async () => {
    const world = aSimulatedRoom();
    const players = await world.match(
      ...rallying({ roundTripMs: 100 }).with(1, { roundTripMs: 100, clockRate: 0.995 }),
    );
    const { clock } = players[1].client.netcode;
    const timeOf = ({ client }, rate) => client.netcode.clock.read(world.time.now * rate);
    clock.set(timeOf(players[1], 0.995) - 12, world.time.now * 0.995);
    expect(timeOf(players[0], 1) - timeOf(players[1], 0.995)).toBeGreaterThan(5.9);

    await world.wait(5);
    for (let second = 5; second < 10; second++) {
      await world.wait(1);
      expect(Math.abs(timeOf(players[0], 1) - timeOf(players[1], 0.995))).toBeLessThan(1);
    }
  });

  it('a tab that stops for ten seconds freezes the other only behind a countdown', async () => {
    const world = aSimulatedRoom();
    const [left, right] = await world.match(...rallying({ roundTripMs: 80 }));
    await world.wait(2);

    right.stoppedUntil = world.time.now + 10_000;
    const notices = [];
    while (world.time.now < right.stoppedUntil) {
      const before = left.client.netcode.match.rollback.present;
      await world.wait(0.1);
      if (left.client.netcode.match.rollback.present <= before) notices.push(left.client.graceSecondsLeft('right'));
    }
    expect([notices[0], notices.at(-1), notices.includes(undefined)]).toEqual([30, 21, false]);

    await world.wait(4);
    expect(left.client.netcode.match.isPaused).toBe(false);
    left.client.leave();
    await world.wait(1);
    expect(right.client.netcode.match.rollback.checksum).toBe(world.authority.checksum);
  });

  it('a reload before the old socket has closed gets the same seat and score', async () => {
    const world = aSimulatedRoom();
    const [left] = await world.match({ roundTripMs: 50, player: { intent: () => -1 } });
    await world.wait(6);
    const { score } = world.authority.syncMessage(0).snapshot;

    left.reload(9000);
    await world.until(() => left.client.netcode.match);
    expect([left.client.room.you, left.client.netcode.match.rollback.game.snapshot().score]).toEqual(['left', score]);
    expect(score.left + score.right).toBeGreaterThan(0);

    await world.wait(12);
    expect([left.client.graceSecondsLeft('left'), world.authority.isPaused]).toEqual([undefined, false]);
  });

  it('a desync is found by its checksum, and repaired', async () => {
    const world = aSimulatedRoom();
    const [left] = await world.match(...rallying({ roundTripMs: 50 }));
    const { rollback, resynced } = left.client.netcode.match;
    let resyncs = 0;
    resynced.connect(() => resyncs++);
    await world.wait(2);

    const { snapshot } = rollback.at(rollback.confirmedTick);
    rollback.restart({ ...snapshot, score: { left: 9, right: 0 } }, { left: 0, right: 0 }, true);
    await world.wait(3);

    expect([resyncs, rollback.game.scoreBoard.scoreOf('left')]).toEqual([1, 0]);
  });
});
