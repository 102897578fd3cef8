import { MAX_BACKLOG } from '../../../src/application/lobby/server/Member.ts';
import { MAX_WATCHERS } from '../../../src/application/lobby/server/Room.ts';
import { fromClient, toServer } from '../../../src/infrastructure/codecs/wireMessages.ts';
import { aRoom } from '../../support/aRoom.ts';
import { aStranger } from '../../support/aStranger.ts';
import { fc, fuzzRuns } from '../../support/fc.ts';

const STILL = { player: { intent: () => 0 } };

async function aMatchAgainstStranger() {
  const table = aRoom();
  const [cheat, fair] = [aStranger(table), table.visitor(STILL)];
  await table.wait(0.3);
  cheat.say({ type: 'ready' });
  fair.client.send({ type: 'ready' });
  await table.until(() => table.referee?.clockAt(table.time.now) >= 0);
  const claim = (from, ticks, intent) =>
    cheat.say({ type: 'intents', epoch: 0, from, intents: Array(ticks).fill(intent) });
  return { table, cheat, fair, claim, stream: table.referee.streams.left };
}

describe('a room', () => {
  it('seats the first two, lets the rest watch, and starts when both are ready for the host’s terms', async () => {
    const table = aRoom();
    const [host, friend, watcher] = [0, 1, 2].map(() => aStranger(table));
    const terms = { rules: 'basic', target: 3, arena: 'pinball' };

    for (const one of [friend, watcher]) one.say({ type: 'ready' });
    host.say({ type: 'terms', terms });
    friend.say({ type: 'terms', terms: { rules: 'arcade', target: 21 } });
    host.say({ type: 'ready' });
    await table.wait(1);
    expect([host, friend, watcher].map((one) => one.news().you)).toEqual(['left', 'right', undefined]);
    expect(table.referee).toBeUndefined();

    friend.say({ type: 'ready' });
    await table.wait(0.1);
    expect([table.referee.terms, table.referee.game.arena.plan.bumpers.length > 0]).toEqual([terms, true]);
    expect(JSON.stringify([friend.heard, watcher.heard])).not.toContain(host.news().token);
  });

  it('holds a seat for thirty seconds, and then it is a forfeit', async () => {
    const table = aRoom();
    const [left, right] = await table.match();
    await table.wait(0.5);

    right.line.downUntil = Infinity;
    right.line.cut();
    await table.wait(29.5);
    expect([table.ended, left.client.secondsLeftFor('right')]).toEqual([undefined, 1]);

    await table.wait(1);
    expect(left.client.room.result).toMatchObject({ how: 'forfeit', winner: 'left' });
  });

  it('offers a rematch', async () => {
    const table = aRoom();
    const players = await table.match({ player: { intent: () => -1 } }, undefined, { target: 3 });
    await table.until(() => players[0].client.room.result);
    const { seed } = table.referee;

    for (const { client } of players) client.send({ type: 'ready' });
    await table.wait(3);

    expect(players[1].client.play.seed).not.toBe(seed);
    expect(players[1].client.play.rollback.present).toBeGreaterThan(100);
  });

  it('keeps a result with those who played it, and passes the room to whoever stays', async () => {
    const table = aRoom();
    const [left, right] = await table.match();
    await table.wait(0.5);
    left.client.leave();
    await table.wait(0.2);

    const newcomer = aStranger(table, { name: 'New' });
    await table.wait(0.2);

    expect(newcomer.news()).toMatchObject({
      you: 'left',
      host: 'right',
      result: { names: { left: '' } },
    });
    expect(newcomer.news().playedAs).toBeUndefined();
    expect(right.client.room).toMatchObject({ playedAs: 'right', result: { winner: 'right' } });
  });

  it('gives a browser that holds both seats the one whose tab was closed', () => {
    const table = aRoom();
    const [host, friend] = [aStranger(table), aStranger(table)];
    const spareTokens = ['stale', host.news().token, friend.news().token];
    table.room.depart(friend);

    expect([aStranger(table, { name: '', spareTokens }).news().you, host.closed]).toEqual(['right', undefined]);
  });

  it('never gives a tab that had a seat of its own the seat of another tab', () => {
    const table = aRoom();
    const spareTokens = [aStranger(table).news().token];

    expect(aStranger(table, { name: '', token: 'expired', spareTokens }).news().you).toBe('right');
  });

  it('waits minutes for a host who is alone, and is finished once it is empty', async () => {
    const table = aRoom();
    table.room.depart(aStranger(table));

    table.time.pass(590_000);
    expect(table.room.isFinished).toBe(false);
    table.time.pass(11_000);
    expect(table.room.isFinished).toBe(true);
  });

  it('when closing, lets its match finish and begins no other', async () => {
    const table = aRoom();
    const players = await table.match({ player: { intent: () => -1 } }, undefined, { target: 3 });

    table.room.close();
    await table.until(() => table.ended || table.room.isFinished);
    for (const { client } of players) client.send({ type: 'ready' });
    await table.wait(2);

    expect([table.ended.how, table.room.isPlaying, table.room.isFinished]).toEqual(['played', false, true]);
  });

  it('keeps names short, and free of hidden characters', () => {
    const { seats } = aStranger(aRoom(), { name: ' <b>\u202e\n🏓 of Pong and more' }).news();

    expect(seats.left.name).toBe('<b>🏓 of Pong and');
  });
});

describe('a cheat', () => {
  it('cannot change an intent, play in the future, or fill in a past that has been decided', async () => {
    const { table, claim, stream } = await aMatchAgainstStranger();

    claim(0, 10, 1);
    claim(0, 10, -1);
    expect(stream.at(5)).toBe(1);

    claim(10, 240, 0.5);
    expect(stream.length).toBeLessThan(45);

    for (let beat = 0; beat < 4; beat++) {
      await table.wait(0.4);
      claim(0, 1, 0);
    }
    claim(50, 150, -1);
    expect([stream.at(100), stream.at(180)]).toEqual([0.5, -1]);
  });

  it('cannot keep the other waiting for long, however it comes and goes', async () => {
    const { table, cheat, fair } = await aMatchAgainstStranger();
    let pausedSeconds = 0;

    for (let second = 0; !table.ended; second++) {
      if (second % 20 === 19) cheat.say({ type: 'back' });
      await table.wait(1);
      if (fair.client.play.isPaused) pausedSeconds++;
    }

    expect(table.ended.how).toBe('played');
    expect(pausedSeconds).toBeLessThanOrEqual(46);
  });

  it.each([
    ['claims a score', (cheat) => cheat.say({ type: 'score', left: 11 })],
    ['moves too fast', (_, claim) => claim(0, 5, 2)],
    ['says hello twice', (cheat) => cheat.say({ type: 'hello', name: '' })],
    ['floods', (cheat) => Array.from({ length: 500 }, () => cheat.say({ type: 'heal' }))],
  ])('that %s is dropped, and the room goes on', async (_, misbehave) => {
    const { table, cheat, fair, claim } = await aMatchAgainstStranger();

    misbehave(cheat, claim);
    await table.wait(0.3);

    expect([cheat.closed, fair.client.isConnected, fair.client.secondsLeftFor('left')]).toEqual([
      'misbehaved',
      true,
      30,
    ]);
  });
});

describe('a spectator', () => {
  it('who does not read is dropped before much is kept for them', async () => {
    const table = aRoom();
    await table.match();
    const watcher = aStranger(table);
    watcher.backlog = MAX_BACKLOG;
    await table.wait(0.2);
    const heard = watcher.heard.length;
    expect(watcher.closed).toBeUndefined();

    watcher.backlog = MAX_BACKLOG + 1;
    watcher.say({ type: 'heal' });
    await table.wait(0.2);

    expect([watcher.closed, watcher.heard.length]).toEqual(['lost', heard]);
  });

  it('is turned away from a full room, and so is one who never speaks', async () => {
    const table = aRoom();
    const [mute, ...others] = [
      aStranger(table, null),
      ...Array.from({ length: MAX_WATCHERS + 3 }, () => aStranger(table)),
    ];
    await table.wait(6);

    expect([mute, others.at(-2), others.at(-1)].map(({ closed }) => closed)).toEqual(['lost', undefined, 'full']);
  });
});

it('whatever bytes a player sends, the referee still plays only what the other is told', async () => {
  const { table, cheat, fair } = await aMatchAgainstStranger();
  const token = cheat.news().token;
  const intents = fc
    .uint8Array({ minLength: 3, maxLength: 12, max: 100 })
    .map((bytes) => Uint8Array.from([1, 0, 0, 0, ...bytes]));
  const json = fc
    .record({
      type: fc.constantFrom('name', 'terms', 'ping', 'ready', 'back', 'heal'),
      name: fc.jsonValue(),
      terms: fc.jsonValue(),
      sentAt: fc.jsonValue(),
    })
    .map(toServer);
  let [attacker, understood] = [cheat, 0];

  for (const bytes of fc.sample(fc.oneof(fc.uint8Array({ maxLength: 600 }), intents, json), fuzzRuns(300))) {
    if (attacker.closed) attacker = aStranger(table, { name: '', token });
    if (fromClient(bytes)) understood++;
    table.room.hear(attacker, bytes);
    table.time.pass(5);
  }
  await table.until(() => table.ended);
  await table.wait(0.3);

  expect(understood).toBeGreaterThan(30);
  expect(fair.client.play.rollback.checksum).toBe(table.referee.checksum);
});
