import { OnlineGameFactory } from '../../../src/domain/lobby/index.ts';
import { RoomGateway } from '../../../src/infrastructure/netcode/server/RoomGateway.ts';
import { SimulatedTime } from '../../../src/infrastructure/simulatedNetwork/SimulatedTime.ts';
import { aRawClient } from '../../support/aRawClient.ts';

/** A room on a server that has been up for a while. */
function aHostedRoom({ isQuick = false } = {}) {
  const time = new SimulatedTime();
  let tokens = 0;
  time.pass(1e7);
  const options = { isQuick, games: new OnlineGameFactory(), now: () => time.now, newSeed: () => 1 };
  const gateway = new RoomGateway({ ...options, newId: () => `token ${++tokens}` });
  time.timers().every(100, () => gateway.update());
  const hosted = { gateway, pass: (ms) => time.pass(ms), client: (hello) => aRawClient(hosted, hello) };
  return hosted;
}

/** Two players and a spectator, as the countdown ends. */
function aMatch(options) {
  const hosted = aHostedRoom(options);
  const [left, right, spectator] = ['Ann', 'Bo', 'Cy'].map((name) => hosted.client({ name }));
  for (const player of [left, right]) player.request({ type: 'ready' });
  hosted.pass(1600);
  return { ...hosted, left, right, spectator };
}

const play = (player, from, ticks, epoch = 0) =>
  player.request({ type: 'intents', epoch, from, intents: Array(ticks).fill(0) });
const countOf = (type, { received }) => received.filter((message) => message.type === type).length;
const ticksSentOf = (side, { received }) =>
  received.flatMap((message) => (message.type === 'intents' ? message[side] : [])).length;
const isAway = (side, { view }) => view().seats[side].isAway;

describe('a room lasts', () => {
  it.each([
    ['seven seconds with nobody in it, which is longer than a reservation', 7000, () => undefined],
    [
      'as long after the last one has left',
      7000,
      ({ client, pass }) => (pass(4000), client().request({ type: 'leave' })),
    ],
    ['half an hour with people who never play', 1_800_000, ({ client }) => client()],
    ['a second once the server is closing', 1000, ({ gateway, client }) => (client(), gateway.service.close())],
  ])('%s', (_, ms, arrange) => {
    const hosted = aHostedRoom();
    arrange(hosted);

    hosted.pass(ms);
    expect(hosted.gateway.isFinished).toBe(false);
    hosted.pass(100);
    expect(hosted.gateway.isFinished).toBe(true);
  });

  it('while a latecomer has five seconds to say hello', () => {
    const { gateway, client, pass } = aHostedRoom();
    pass(4000);
    const silent = client(null);

    pass(5000);
    expect([silent.closeReason, gateway.isFinished]).toEqual([undefined, false]);
    pass(100);
    expect([silent.closeReason, gateway.isFinished]).toEqual(['lost', false]);
  });
});

describe('a quick room', () => {
  it('seeks a rival until it has two players, and a private one never does', () => {
    const [quick, friends] = [aHostedRoom({ isQuick: true }), aHostedRoom()];
    for (const { client } of [quick, friends]) client();
    expect([quick.gateway.canTakeStranger, friends.gateway.canTakeStranger]).toEqual([true, false]);

    quick.client();
    expect(quick.gateway.canTakeStranger).toBe(false);
  });

  it('seeks nobody once it has had its match', () => {
    const { gateway, left } = aMatch({ isQuick: true });

    left.request({ type: 'leave' });

    expect(gateway.canTakeStranger).toBe(false);
  });
});

describe('before a match', () => {
  it('everyone gets a view after a new name or a ready player, and none while nothing changes', () => {
    const { client, pass } = aHostedRoom();
    const [host, friend, spectator] = [client(), client(), client()];
    host.request({ type: 'name', name: 'Ann' });
    spectator.request({ type: 'name', name: 'Cy' });
    pass(1000);
    friend.request({ type: 'ready' });
    pass(1000);

    expect(spectator.view()).toMatchObject({
      seats: { left: { name: 'Ann' }, right: { isReady: true } },
    });
    expect(countOf('room', spectator)).toBe(3);

    host.request({ type: 'leave' });
    pass(100);
    expect(spectator.view()).toMatchObject({ you: 'left', seats: { left: { name: 'Cy' } } });
  });

  it('a player who is cut off is no longer ready, and is back as soon as they say hello', () => {
    const { gateway, client } = aHostedRoom();
    const host = client();
    host.request({ type: 'ready' });
    gateway.closed(host);

    const { seats } = client({ name: '', token: host.view().token }).view();

    expect(seats.left).toEqual({ name: '', isReady: false, isAway: false });
  });
});

describe('in a match', () => {
  it('names stay as they were, and a spectator can neither play nor end it', () => {
    const { gateway, left, spectator, pass } = aMatch();

    left.request({ type: 'name', name: 'Cheat' });
    play(spectator, 0, 10);
    spectator.request({ type: 'leave' });
    pass(100);

    expect([left.view().seats.left.name, spectator.closeReason, gateway.isPlaying]).toEqual(['Ann', 'closed', true]);
  });

  it('a second tab takes the seat from the first, and is away until it plays', () => {
    const { client, left, right } = aMatch();
    const received = right.received.length;

    client({ name: '', token: left.view().token });

    expect([left.closeReason, isAway('left', right)]).toEqual(['replaced', true]);
    expect(right.received.slice(received).filter(({ type }) => type === 'sync')).toEqual([]);
  });

  it('intents reach the rival at once, and a spectator with the next update', () => {
    const { left, right, spectator, pass } = aMatch();

    play(left, 0, 10);
    expect([right, spectator].map((one) => ticksSentOf('left', one))).toEqual([10, 0]);

    pass(200);
    expect([ticksSentOf('left', spectator), countOf('intents', spectator), countOf('room', spectator)]).toEqual([
      10, 1, 2,
    ]);
  });

  it('a player gets their own intents back with the rival’s, or when the rival has been quiet for a while', () => {
    const { left, pass } = aMatch();

    const counts = [0, 1, 2].map((beat) => (play(left, beat * 10, 10), pass(100), ticksSentOf('left', left)));

    expect(counts).toEqual([0, 0, 30]);
  });

  it('a silent player is away, the one who waits is not, and intents from before the pause do not end it', () => {
    const { left, right, pass } = aMatch();
    for (let beat = 0; beat < 8; beat++) {
      play(left, beat * 12, 12);
      pass(100);
    }

    for (let beat = 0; beat < 6; beat++) {
      left.request({ type: 'back' });
      pass(500);
    }
    play(right, 0, 10);
    pass(100);

    expect([isAway('left', left), isAway('right', left)]).toEqual([false, true]);
  });
});

describe('after a match', () => {
  it.each([
    ['is still connected is no longer away', () => undefined, false],
    ['was cut off is still away', ({ gateway, right }) => gateway.closed(right), true],
  ])('a silent player who %s', (_, arrange, isStillAway) => {
    const match = aMatch();
    match.pass(1000);
    arrange(match);

    match.left.request({ type: 'leave' });
    match.pass(100);

    expect(isAway('right', match.spectator)).toBe(isStillAway);
  });

  it('a newcomer is given its replay', () => {
    const { left, client } = aMatch();
    left.request({ type: 'leave' });

    expect(client().received[0]).toMatchObject({ type: 'replay', result: { names: { left: 'Ann', right: 'Bo' } } });
  });
});

it('a client may send 400 messages at once, and then 80 a second', () => {
  const { client, pass } = aHostedRoom();
  const sender = client();
  const send = (messages) => {
    for (let count = 0; count < messages; count++) sender.request({ type: 'ping', sentAt: 0 });
    return sender.closeReason;
  };

  expect(send(399)).toBeUndefined();
  pass(500);
  expect([send(40), send(1)]).toEqual([undefined, 'misbehaved']);
});
