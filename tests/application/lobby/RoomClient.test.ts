import { RoomClient } from '../../../src/application/lobby/client/RoomClient.ts';
import { OnlineGameFactory } from '../../../src/domain/lobby/index.ts';
import { Signal } from '../../../src/domain/shared/index.ts';
import { decodeToServer, encodeToClient } from '../../../src/infrastructure/codecs/wireMessages.ts';
import { SimulatedTime } from '../../../src/infrastructure/simulation/SimulatedTime.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { idle } from '../../support/players.ts';

function aLine() {
  const line = {
    code: 'abc',
    received: new Signal(),
    closed: new Signal(),
    sent: [],
    send: (bytes) => line.sent.push(decodeToServer(bytes)),
    close: jest.fn(),
    tell: (message) => line.received.emit(encodeToClient(message)),
  };
  return line;
}

/** A guest whose server does as the test says. `answer` gives what comes of each attempt to connect. */
async function aGuest({ token, answer = aLine } = {}) {
  const time = new SimulatedTime();
  const dialledAt = [];
  const lines = [];
  const connect = async () => {
    dialledAt.push(time.now);
    const line = answer();
    lines.push(line);
    return line;
  };
  const seatTokens = { find: () => ({ token }), keep: (_, kept) => (token = kept) };
  const has = {
    transport: { connect },
    seatTokens,
    timers: time.timers(),
    visibility: { isHidden: false },
    games: new OnlineGameFactory(),
  };
  const client = new RoomClient(has, 'abc', 'Ann');
  const wait = async (seconds) => {
    for (let beat = 0; beat < seconds * 2; beat++) await Promise.resolve(time.pass(500));
  };
  await Promise.resolve();
  return { client, time, lines, dialledAt, wait };
}

const room = (news) => ({ type: 'room', seats: {}, ...news });

describe('a guest who cannot get in', () => {
  it.each([
    ['unreachable', undefined, [0]],
    ['gone', undefined, [0]],
    ['gone', 'ticket', [0, 1000, 2000]],
  ])('takes %s for an answer, with the ticket %s, after trying at %j', async (why, token, times) => {
    const { client, dialledAt, wait } = await aGuest({ token, answer: () => why });

    await wait(4);

    expect([client.disconnectReason, client.isConnected, dialledAt]).toEqual([why, false, times]);
  });

  it.each(['unreachable', 'busy'])('and has a seat tries a server that is %s for eleven minutes', async (why) => {
    const { client, dialledAt, wait } = await aGuest({ token: 'ticket', answer: () => why });

    await wait(700);

    const seconds = dialledAt.map((ms) => ms / 1000);
    expect([client.disconnectReason, seconds.slice(28, 33), seconds.at(-1)]).toEqual([why, [28, 29, 30, 33, 36], 660]);
  });

  it('makes one attempt at a time, and hangs up on one that gets through after they have left', async () => {
    const line = aLine();
    let getThrough;
    const attempt = new Promise((resolve) => (getThrough = resolve));
    const { client, dialledAt, wait } = await aGuest({ token: 'ticket', answer: () => attempt });
    await wait(3);

    client.leave();
    getThrough(line);
    await wait(3);

    expect([client.disconnectReason, dialledAt, line.sent, line.close.mock.calls]).toEqual(['closed', [0], [], [[]]]);
  });
});

describe('a guest in a room', () => {
  it('comes back from a lost line with their token and their latest name', async () => {
    const { client, lines, wait } = await aGuest();
    lines[0].tell(room({ token: 'mine' }));
    client.send({ type: 'name', name: 'Bo' });

    lines[0].closed.emit('lost');
    await wait(1.5);

    expect(lines[1].sent[0]).toEqual({ type: 'hello', name: 'Bo', token: 'mine' });
  });

  it('does not come back when shown the door, and remembers why', async () => {
    const { client, lines, wait } = await aGuest();

    lines[0].closed.emit('replaced');
    await wait(3);
    client.leave();

    expect([client.disconnectReason, lines.length]).toEqual(['replaced', 1]);
  });

  it('gives up on a line that is silent for over five seconds, and ignores it from then on', async () => {
    const { client, lines, wait } = await aGuest();
    await wait(5);
    expect([lines.length, client.isConnected]).toEqual([1, true]);

    await wait(1.5);
    lines[0].tell(room());
    lines[0].closed.emit('full');

    expect([lines.length, client.isConnected, client.room]).toEqual([2, true, undefined]);
  });

  it('who is thought to be away says otherwise twice a second at most', async () => {
    const { client, lines, time } = await aGuest();
    const backsAfter = (ms) => {
      time.pass(ms);
      client.runFrame(idle);
      return lines[0].sent.filter(({ type }) => type === 'back').length;
    };
    lines[0].tell(room({ you: 'left', isPlaying: true }));
    expect(backsAfter(0)).toBe(0);

    lines[0].tell(room({ you: 'left', isPlaying: true, seats: { left: { isAway: true } } }));

    expect([0, 500, 1].map(backsAfter)).toEqual([1, 1, 2]);
  });

  it('makes do with whatever they have been told so far', async () => {
    const { client, lines } = await aGuest();
    lines[0].tell({ type: 'intents', left: [0], right: [0] });
    expect([client.secondsLeftFor('left'), client.runFrame(idle)]).toEqual([undefined, []]);

    const [terms, snapshot] = [{ rules: 'modern', target: 11 }, aGame().build().snapshot()];
    lines[0].tell({ type: 'sync', terms, seed: 1, epoch: 0, snapshot, lastIntents: { left: 0, right: 0 } });

    expect(client.play.rollback.side).toBeUndefined();
  });
});
