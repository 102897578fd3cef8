import { RoomClient } from '../../../src/application/lobby/RoomClient.ts';
import { OnlineGameFactory } from '../../../src/domain/lobby/index.ts';
import { Signal } from '../../../src/domain/shared/index.ts';
import { decodeToServer, encodeToClient } from '../../../src/infrastructure/codecs/wireMessages.ts';
import { socketTransport } from '../../../src/infrastructure/netcode/client/socketTransport.ts';
import { SimulatedTime } from '../../../src/infrastructure/simulatedNetwork/SimulatedTime.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { idle } from '../../support/players.ts';

function aSocket() {
  const socket = {
    code: 'abc',
    received: new Signal(),
    closed: new Signal(),
    sent: [],
    send: (bytes) => socket.sent.push(decodeToServer(bytes)),
    close: jest.fn(),
    deliver: (message) => socket.received.emit(encodeToClient(message)),
  };
  return socket;
}

/** A client whose server does as the test says. `answer` gives what comes of each attempt to connect. */
async function aClient({ token, answer = aSocket } = {}) {
  const time = new SimulatedTime();
  const connectedAt = [];
  const sockets = [];
  const connect = async () => {
    connectedAt.push(time.now);
    const socket = answer();
    sockets.push(socket);
    return socket;
  };
  const seatTokens = { find: () => ({ token }), save: (_, saved) => (token = saved) };
  const timers = time.timers();
  const transport = socketTransport({ connect }, timers, new OnlineGameFactory());
  const client = new RoomClient({ transport, seatTokens, timers, visibility: { isHidden: false } }, 'abc', 'Ann');
  const wait = async (seconds) => {
    for (let beat = 0; beat < seconds * 2; beat++) await Promise.resolve(time.pass(500));
  };
  await Promise.resolve();
  return { client, time, sockets, connectedAt, wait };
}

const room = (view) => ({ type: 'room', seats: {}, ...view });

describe('a client that cannot connect', () => {
  it.each([
    ['unreachable', undefined, [0]],
    ['gone', undefined, [0]],
    ['gone', 'secret', [0, 1000, 2000]],
  ])('accepts the answer %s, with the token %s, after trying at %j', async (reason, token, times) => {
    const { client, connectedAt, wait } = await aClient({ token, answer: () => reason });

    await wait(4);

    expect([client.disconnectReason, client.connection.isOpen.value, connectedAt]).toEqual([reason, false, times]);
  });

  it.each(['unreachable', 'busy'])('and has a seat retries a server that is %s for eleven minutes', async (reason) => {
    const { client, connectedAt, wait } = await aClient({ token: 'secret', answer: () => reason });

    await wait(700);

    const seconds = connectedAt.map((ms) => ms / 1000);
    expect([client.disconnectReason, seconds.slice(28, 33), seconds.at(-1)]).toEqual([
      reason,
      [28, 29, 30, 33, 36],
      660,
    ]);
  });

  it('makes one attempt at a time, and closes one that succeeds after it has left', async () => {
    const socket = aSocket();
    let succeed;
    const attempt = new Promise((resolve) => (succeed = resolve));
    const { client, connectedAt, wait } = await aClient({ token: 'secret', answer: () => attempt });
    await wait(3);

    client.leave();
    succeed(socket);
    await wait(3);

    expect([client.disconnectReason, connectedAt, socket.sent, socket.close.mock.calls]).toEqual([
      'closed',
      [0],
      [],
      [[]],
    ]);
  });
});

describe('a client in a room', () => {
  it('reconnects with its token and its latest name', async () => {
    const { client, sockets, wait } = await aClient();
    sockets[0].deliver(room({ token: 'mine' }));
    client.rename('Bo');

    sockets[0].closed.emit('lost');
    await wait(1.5);

    expect(sockets[1].sent[0]).toEqual({ type: 'hello', name: 'Bo', token: 'mine' });
  });

  it('does not reconnect when the room drops it, and remembers why', async () => {
    const { client, sockets, wait } = await aClient();

    sockets[0].closed.emit('replaced');
    await wait(3);
    client.leave();

    expect([client.disconnectReason, sockets.length]).toEqual(['replaced', 1]);
  });

  it('gives up on a socket that is silent for over five seconds, and ignores it from then on', async () => {
    const { client, sockets, wait } = await aClient();
    await wait(5);
    expect([sockets.length, client.connection.isOpen.value]).toEqual([1, true]);

    await wait(1.5);
    sockets[0].deliver(room());
    sockets[0].closed.emit('full');

    expect([sockets.length, client.connection.isOpen.value, client.room]).toEqual([2, true, undefined]);
  });

  it('that is marked as away says that it is back twice a second at most', async () => {
    const { client, sockets, time } = await aClient();
    const backsAfter = (ms) => {
      time.pass(ms);
      client.runFrame(idle);
      return sockets[0].sent.filter(({ type }) => type === 'back').length;
    };
    sockets[0].deliver(room({ you: 'left', isPlaying: true }));
    expect(backsAfter(0)).toBe(0);

    sockets[0].deliver(room({ you: 'left', isPlaying: true, seats: { left: { isAway: true } } }));

    expect([0, 500, 1].map(backsAfter)).toEqual([1, 1, 2]);
  });

  it('copes with messages that come before the room’s view', async () => {
    const { client, sockets } = await aClient();
    sockets[0].deliver({ type: 'intents', left: [0], right: [0] });
    expect([client.graceSecondsLeft('left'), client.runFrame(idle)]).toEqual([undefined, []]);

    const [terms, snapshot] = [{ rules: 'modern', target: 11 }, aGame().build().snapshot()];
    sockets[0].deliver({ type: 'sync', terms, seed: 1, epoch: 0, snapshot, lastIntents: { left: 0, right: 0 } });

    expect(client.netcode.match.rollback.side).toBeUndefined();
  });
});
