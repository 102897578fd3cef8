import { MAX_SPECTATORS } from '../../../src/domain/lobby/Room.ts';
import { decodeToServer, encodeToServer } from '../../../src/infrastructure/codecs/wireMessages.ts';
import { MAX_BUFFERED_BYTES } from '../../../src/infrastructure/netcode/server/RoomGateway.ts';
import { aRawClient } from '../../support/aRawClient.ts';
import { aSimulatedRoom } from '../../support/aSimulatedRoom.ts';
import { fc, fuzzRuns } from '../../support/fc.ts';

const STILL = { player: { intent: () => 0 } };

async function aMatchAgainstRawClient() {
  const world = aSimulatedRoom();
  const [cheat, fair] = [aRawClient(world), world.visitor(STILL)];
  await world.wait(0.3);
  cheat.request({ type: 'ready' });
  fair.client.connection.send({ type: 'ready' });
  await world.until(() => world.authority?.clockAt(world.time.now) >= 0);
  const sendIntents = (from, ticks, intent) =>
    cheat.request({ type: 'intents', epoch: 0, from, intents: Array(ticks).fill(intent) });
  return { world, cheat, fair, sendIntents, stream: world.authority.streams.left };
}

describe('a room', () => {
  it('seats the first two, lets the rest watch, and starts when both are ready for the host’s terms', async () => {
    const world = aSimulatedRoom();
    const [host, friend, spectator] = [0, 1, 2].map(() => aRawClient(world));
    const terms = { rules: 'basic', target: 3, arena: 'pinball' };

    for (const one of [friend, spectator]) one.request({ type: 'ready' });
    host.request({ type: 'terms', terms });
    friend.request({ type: 'terms', terms: { rules: 'arcade', target: 21 } });
    host.request({ type: 'ready' });
    await world.wait(1);
    expect([host, friend, spectator].map((one) => one.view().you)).toEqual(['left', 'right', undefined]);
    expect(world.authority).toBeUndefined();

    friend.request({ type: 'ready' });
    await world.wait(0.1);
    expect([world.authority.terms, world.authority.game.arena.plan.bumpers.length > 0]).toEqual([terms, true]);
    expect(JSON.stringify([friend.received, spectator.received])).not.toContain(host.view().token);
  });

  it('reserves a seat for thirty seconds, and then it is a forfeit', async () => {
    const world = aSimulatedRoom();
    const [left, right] = await world.match();
    await world.wait(0.5);

    right.network.downUntil = Infinity;
    right.network.cut();
    await world.wait(29.5);
    expect([world.ended, left.client.graceSecondsLeft('right')]).toEqual([undefined, 1]);

    await world.wait(1);
    expect(left.client.room.result).toMatchObject({ how: 'forfeit', winner: 'left' });
  });

  it('offers a rematch', async () => {
    const world = aSimulatedRoom();
    const players = await world.match({ player: { intent: () => -1 } }, undefined, { target: 3 });
    await world.until(() => players[0].client.room.result);
    const { seed } = world.authority;

    for (const { client } of players) client.connection.send({ type: 'ready' });
    await world.wait(3);

    expect(players[1].client.netcode.match.seed).not.toBe(seed);
    expect(players[1].client.netcode.match.rollback.present).toBeGreaterThan(100);
  });

  it('keeps a result with those who played it, and passes the room to whoever stays', async () => {
    const world = aSimulatedRoom();
    const [left, right] = await world.match();
    await world.wait(0.5);
    left.client.leave();
    await world.wait(0.2);

    const newcomer = aRawClient(world, { name: 'New' });
    await world.wait(0.2);

    expect(newcomer.view()).toMatchObject({
      you: 'left',
      host: 'right',
      result: { names: { left: '' } },
    });
    expect(newcomer.view().playedAs).toBeUndefined();
    expect(right.client.room).toMatchObject({ playedAs: 'right', result: { winner: 'right' } });
  });

  it('gives a browser that holds both seats the one whose tab was closed', () => {
    const world = aSimulatedRoom();
    const [host, friend] = [aRawClient(world), aRawClient(world)];
    const spareTokens = ['stale', host.view().token, friend.view().token];
    world.gateway.closed(friend);

    expect([aRawClient(world, { name: '', spareTokens }).view().you, host.closeReason]).toEqual(['right', undefined]);
  });

  it('never gives a tab that had a seat of its own the seat of another tab', () => {
    const world = aSimulatedRoom();
    const spareTokens = [aRawClient(world).view().token];

    expect(aRawClient(world, { name: '', token: 'expired', spareTokens }).view().you).toBe('right');
  });

  it('waits minutes for a host who is alone, and is finished once it is empty', async () => {
    const world = aSimulatedRoom();
    world.gateway.closed(aRawClient(world));

    world.time.pass(590_000);
    expect(world.gateway.isFinished).toBe(false);
    world.time.pass(11_000);
    expect(world.gateway.isFinished).toBe(true);
  });

  it('when closing, lets its match finish and starts no other', async () => {
    const world = aSimulatedRoom();
    const players = await world.match({ player: { intent: () => -1 } }, undefined, { target: 3 });

    world.gateway.service.close();
    await world.until(() => world.ended || world.gateway.isFinished);
    for (const { client } of players) client.connection.send({ type: 'ready' });
    await world.wait(2);

    expect([world.ended.how, world.gateway.isPlaying, world.gateway.isFinished]).toEqual(['played', false, true]);
  });

  it('keeps names short, and free of hidden characters', () => {
    const { seats } = aRawClient(aSimulatedRoom(), { name: ' <b>\u202e\n🏓 of Pong and more' }).view();

    expect(seats.left.name).toBe('<b>🏓 of Pong and');
  });
});

describe('a cheat', () => {
  it('cannot change an intent, send intents far ahead of the clock, or send them for ticks already played', async () => {
    const { world, sendIntents, stream } = await aMatchAgainstRawClient();

    sendIntents(0, 10, 1);
    sendIntents(0, 10, -1);
    expect(stream.at(5)).toBe(1);

    sendIntents(10, 240, 0.5);
    expect(stream.length).toBeLessThan(45);

    for (let beat = 0; beat < 4; beat++) {
      await world.wait(0.4);
      sendIntents(0, 1, 0);
    }
    sendIntents(50, 150, -1);
    expect([stream.at(100), stream.at(180)]).toEqual([0.5, -1]);
  });

  it('cannot keep the other waiting for long, however it comes and goes', async () => {
    const { world, cheat, fair } = await aMatchAgainstRawClient();
    let pausedSeconds = 0;

    for (let second = 0; !world.ended; second++) {
      if (second % 20 === 19) cheat.request({ type: 'back' });
      await world.wait(1);
      if (fair.client.netcode.match.isPaused) pausedSeconds++;
    }

    expect(world.ended.how).toBe('played');
    expect(pausedSeconds).toBeLessThanOrEqual(46);
  });

  it.each([
    ['claims a score', (cheat) => cheat.request({ type: 'score', left: 11 })],
    ['moves too fast', (_, sendIntents) => sendIntents(0, 5, 2)],
    ['says hello twice', (cheat) => cheat.request({ type: 'hello', name: '' })],
    ['floods', (cheat) => Array.from({ length: 500 }, () => cheat.request({ type: 'resync' }))],
  ])('that %s is dropped, and the room goes on', async (_, misbehave) => {
    const { world, cheat, fair, sendIntents } = await aMatchAgainstRawClient();

    misbehave(cheat, sendIntents);
    await world.wait(0.3);

    expect([cheat.closeReason, fair.client.connection.isOpen.value, fair.client.graceSecondsLeft('left')]).toEqual([
      'misbehaved',
      true,
      30,
    ]);
  });
});

describe('a spectator', () => {
  it('who does not read is dropped before much is kept for them', async () => {
    const world = aSimulatedRoom();
    await world.match();
    const spectator = aRawClient(world);
    spectator.bufferedBytes = MAX_BUFFERED_BYTES;
    await world.wait(0.2);
    const received = spectator.received.length;
    expect(spectator.closeReason).toBeUndefined();

    spectator.bufferedBytes = MAX_BUFFERED_BYTES + 1;
    spectator.request({ type: 'resync' });
    await world.wait(0.2);

    expect([spectator.closeReason, spectator.received.length]).toEqual(['lost', received]);
  });

  it('is refused by a full room, and so is one who never says hello', async () => {
    const world = aSimulatedRoom();
    const [silent, ...others] = [
      aRawClient(world, null),
      ...Array.from({ length: MAX_SPECTATORS + 3 }, () => aRawClient(world)),
    ];
    await world.wait(6);

    expect([silent, others.at(-2), others.at(-1)].map(({ closeReason }) => closeReason)).toEqual([
      'lost',
      undefined,
      'full',
    ]);
  });
});

it('whatever bytes a player sends, the server plays only what the rival receives', async () => {
  const { world, cheat, fair } = await aMatchAgainstRawClient();
  const token = cheat.view().token;
  const intents = fc
    .uint8Array({ minLength: 3, maxLength: 12, max: 100 })
    .map((bytes) => Uint8Array.from([1, 0, 0, 0, ...bytes]));
  const json = fc
    .record({
      type: fc.constantFrom('name', 'terms', 'ping', 'ready', 'back', 'resync'),
      name: fc.jsonValue(),
      terms: fc.jsonValue(),
      sentAt: fc.jsonValue(),
    })
    .map(encodeToServer);
  let [sender, understood] = [cheat, 0];

  for (const bytes of await fc.sample(fc.oneof(fc.uint8Array({ maxLength: 600 }), intents, json), {
    numRuns: fuzzRuns(300),
  })) {
    if (sender.closeReason) sender = aRawClient(world, { name: '', token });
    if (decodeToServer(bytes)) understood++;
    world.gateway.receive(sender, bytes);
    world.time.pass(5);
  }
  await world.until(() => world.ended);
  await world.wait(0.3);

  expect(understood).toBeGreaterThan(30);
  expect(fair.client.netcode.match.rollback.checksum).toBe(world.authority.checksum);
});
