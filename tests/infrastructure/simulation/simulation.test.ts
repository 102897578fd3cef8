import { SimulatedTime } from '../../../src/infrastructure/simulation/SimulatedTime.ts';
import { SimulatedTransport } from '../../../src/infrastructure/simulation/SimulatedTransport.ts';

it('a simulated machine with a fast clock has fast timers, until they are stopped', () => {
  const time = new SimulatedTime();
  const ranAt = [];
  const stop = time.timers(2).every(100, () => ranAt.push(time.now));

  time.pass(150);
  stop();
  time.pass(500);

  expect(ranAt).toEqual([50, 100, 150]);
});

describe('a simulated line', () => {
  /** Logs what happens at each end, and when. */
  async function aLine(quality = {}, luck = 0.5) {
    const time = new SimulatedTime();
    const log = [];
    const note = (what) => log.push(`${what} at ${time.now}`);
    const server = {
      open: (connection) => (server.connection = connection),
      receive: (_, [byte]) => note(`heard ${byte}`),
      closed: () => note('departed'),
    };
    const transport = Object.assign(new SimulatedTransport(server, time, { next: () => luck }), { roundTripMs: 100 });
    const line = await transport.connect();
    line.received.connect(([byte]) => note(`received ${byte}`));
    line.closed.connect((why) => note(why));
    time.pass(1000);
    Object.assign(transport, quality);
    return { transport, line, connection: server.connection, after: () => (time.pass(9000), log) };
  }

  it.each([
    [{}, 1050],
    [{ jitterMs: 40 }, 1070],
    [{ loss: 0.5 }, 1050],
    [{ loss: 0.6 }, 1350],
    [{ downUntil: 3000 }, 3000],
  ])('with %j delivers what is sent at 1000 at %i, and what follows no sooner', async (quality, arrival) => {
    const { transport, line, after } = await aLine(quality);

    line.send([1]);
    Object.assign(transport, { jitterMs: 0, loss: 0, downUntil: 0 });
    line.send([2]);

    expect(after()).toEqual([`heard 1 at ${arrival}`, `heard 2 at ${arrival}`]);
  });

  it('counts its traffic, and carries a close from either end', async () => {
    const { transport, line, connection, after } = await aLine();

    line.send([1, 2, 3]);
    connection.send([4]);
    line.close();
    connection.close('full');

    expect(transport.traffic).toEqual({ up: { bytes: 3, messages: 1 }, down: { bytes: 1, messages: 1 } });
    expect(after()).toEqual(['heard 1 at 1050', 'received 4 at 1050', 'departed at 1050', 'full at 1050']);
  });

  it('once cut, carries nothing, and the server finds out later', async () => {
    const { transport, line, connection, after } = await aLine();

    line.close();
    connection.close('full');
    transport.cut(700);

    expect(after()).toEqual(['lost at 1000', 'departed at 1700']);
  });

  it('cannot be made while the network is down', async () => {
    const { transport } = await aLine({ downUntil: 1001 });

    expect(await transport.connect()).toBe('unreachable');
  });
});
