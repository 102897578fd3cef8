import { SimulatedNetwork } from '../../../src/infrastructure/simulatedNetwork/SimulatedNetwork.ts';
import { SimulatedTime } from '../../../src/infrastructure/simulatedNetwork/SimulatedTime.ts';

it('a simulated machine with a fast clock has fast timers, until they are stopped', () => {
  const time = new SimulatedTime();
  const ranAt = [];
  const stop = time.timers(2).every(100, () => ranAt.push(time.now));

  time.pass(150);
  stop();
  time.pass(500);

  expect(ranAt).toEqual([50, 100, 150]);
});

describe('a simulated network', () => {
  /** Logs what happens at each end, and when. */
  async function aNetwork(quality = {}, randomNumber = 0.5) {
    const time = new SimulatedTime();
    const log = [];
    const note = (what) => log.push(`${what} at ${time.now}`);
    const server = {
      open: (serverEnd) => (server.serverEnd = serverEnd),
      receive: (_, [byte]) => note(`server received ${byte}`),
      closed: () => note('server closed'),
    };
    const network = Object.assign(new SimulatedNetwork(server, time, { next: () => randomNumber }), {
      roundTripMs: 100,
    });
    const clientEnd = await network.connect();
    clientEnd.received.connect(([byte]) => note(`client received ${byte}`));
    clientEnd.closed.connect((reason) => note(reason));
    time.pass(1000);
    Object.assign(network, quality);
    return { network, clientEnd, serverEnd: server.serverEnd, after: () => (time.pass(9000), log) };
  }

  it.each([
    [{}, 1050],
    [{ jitterMs: 40 }, 1070],
    [{ loss: 0.5 }, 1050],
    [{ loss: 0.6 }, 1350],
    [{ downUntil: 3000 }, 3000],
  ])('with %j delivers what is sent at 1000 at %i, and what follows no sooner', async (quality, arrival) => {
    const { network, clientEnd, after } = await aNetwork(quality);

    clientEnd.send([1]);
    Object.assign(network, { jitterMs: 0, loss: 0, downUntil: 0 });
    clientEnd.send([2]);

    expect(after()).toEqual([`server received 1 at ${arrival}`, `server received 2 at ${arrival}`]);
  });

  it('counts its traffic, and carries a close from either end', async () => {
    const { network, clientEnd, serverEnd, after } = await aNetwork();

    clientEnd.send([1, 2, 3]);
    serverEnd.send([4]);
    clientEnd.close();
    serverEnd.close('full');

    expect(network.traffic).toEqual({ up: { bytes: 3, messages: 1 }, down: { bytes: 1, messages: 1 } });
    expect(after()).toEqual([
      'server received 1 at 1050',
      'client received 4 at 1050',
      'server closed at 1050',
      'full at 1050',
    ]);
  });

  it('once cut, carries nothing, and the server finds out later', async () => {
    const { network, clientEnd, serverEnd, after } = await aNetwork();

    clientEnd.close();
    serverEnd.close('full');
    network.cut(700);

    expect(after()).toEqual(['lost at 1000', 'server closed at 1700']);
  });

  it('opens no socket while it is down', async () => {
    const { network } = await aNetwork({ downUntil: 1001 });

    expect(await network.connect()).toBe('unreachable');
  });
});
