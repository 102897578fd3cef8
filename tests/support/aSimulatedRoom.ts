import { OnlineGameFactory } from '../../src/domain/lobby/index.ts';
import { Simulation } from '../../src/infrastructure/simulatedNetwork/Simulation.ts';
import { erratic } from './players.ts';

const games = new OnlineGameFactory();

/** A simulated room. Its visitors draw frames by themselves, and keep the events that they announce. */
export function aSimulatedRoom(seed = 1, { isQuick = false } = {}) {
  const simulation = new Simulation(seed, { isQuick, games });
  const { time, gateway, server, random } = simulation;
  const world = {
    time,
    gateway,
    server,
    random,
    simulation,
    ended: undefined,
    authority: undefined,

    visitor: ({ clockRate, fps = 60, player, browser, isHidden = false, ...quality } = {}) => {
      const device = simulation.addDevice({ clockRate, browser });
      device.visibility.isHidden = isHidden;
      const visitor = {
        network: Object.assign(device.network, quality),
        browser: device.browser,
        visibility: device.visibility,
        announced: [],
        /** The ticks that it has played on its own screen. */
        ticksPlayed: new Set(),
        stoppedUntil: 0,
        player,
        client: device.visit(),
      };
      visitor.reload = (serverNoticesAfterMs) => {
        // The old page closes without sending anything.
        device.network.cut(serverNoticesAfterMs);
        visitor.client.leave();
        visitor.client = device.visit();
      };
      visitor.goOffline = (seconds) => (device.network.downUntil = time.now + seconds * 1000);
      time.timers().every(1000 / fps, () => {
        const { client, announced, stoppedUntil } = visitor;
        const side = client.room?.you;
        if (side) visitor.player ??= erratic(side, seed + side.length);
        if (time.now < stoppedUntil || device.visibility.isHidden || client.disconnectReason) return;
        const before = client.netcode.match?.rollback.present;
        announced.push(...client.runFrame(visitor.player));
        for (let tick = before; tick < client.netcode.match?.rollback.present; tick++)
          visitor.ticksPlayed.add(tick + 1);
      });
      return visitor;
    },

    stall: (seconds) => (server.stalledUntil = time.now + seconds * 1000),

    /** Connecting takes a turn of the real event loop, so time goes by in slices. */
    wait: async (seconds) => {
      for (let ms = seconds * 1000; ms > 0; ms -= 100) {
        await Promise.resolve();
        await Promise.resolve();
        time.pass(Math.min(100, ms));
      }
    },

    until: async (isTrue, seconds = 600) => {
      for (const end = time.now + seconds * 1000; !isTrue(); await world.wait(0.1)) {
        if (time.now > end) throw new Error(`it did not become true within ${seconds} s: ${isTrue.toString()}`);
      }
    },

    /** Two players, in a match whose countdown has just ended. */
    match: async (leftOptions = {}, rightOptions = leftOptions, terms = {}) => {
      const left = world.visitor(leftOptions);
      await world.until(() => left.client.room);
      left.client.connection.send({ type: 'terms', terms: { rules: 'modern', target: 21, ...terms } });
      const right = world.visitor(rightOptions);
      await world.until(() => right.client.room);
      await world.wait(2);
      for (const { client } of [left, right]) client.connection.send({ type: 'ready' });
      await world.until(() => world.authority?.clockAt(time.now) > 0);
      return [left, right];
    },
  };
  gateway.service.happened.connect((event) => {
    if (event.type === 'matchStarted') world.authority = gateway.authority;
    if (event.type === 'matchEnded') world.ended = event.match.result;
  });
  return world;
}
