import { RoomClient, type RoomClientPorts } from '../../application/lobby/RoomClient.ts';
import type { Visibility } from '../../application/lobby/Visibility.ts';
import { OnlineGameFactory } from '../../domain/lobby/index.ts';
import { MAX_SEED, Random } from '../../domain/shared/index.ts';
import { socketTransport } from '../netcode/client/socketTransport.ts';
import { RoomGateway } from '../netcode/server/RoomGateway.ts';
import { SimulatedBrowser } from './SimulatedBrowser.ts';
import { SimulatedNetwork } from './SimulatedNetwork.ts';
import { SimulatedServer } from './SimulatedServer.ts';
import { SimulatedTime } from './SimulatedTime.ts';

interface DeviceOptions {
  readonly clockRate?: number;
  readonly maxDelayTicks?: number;
  /** Another device's browser, to make this a second tab of it. */
  readonly browser?: SimulatedBrowser;
  readonly visibility?: Visibility;
}

interface Device extends RoomClientPorts {
  readonly network: SimulatedNetwork;
  readonly browser: SimulatedBrowser;
  /** Opens the room's link, for the first time or as a reload. */
  visit(): RoomClient;
}

/** A real room and real clients, with a simulated network between them. The same seed gives the same run. */
export class Simulation {
  readonly time = new SimulatedTime();
  readonly random: Random;
  readonly gateway: RoomGateway;
  readonly server: SimulatedServer;
  readonly games: OnlineGameFactory;

  constructor(seed: number, { isQuick = false, games = new OnlineGameFactory() } = {}) {
    this.random = new Random(seed);
    this.games = games;
    const newSeed = (): number => Math.floor(this.random.next() * MAX_SEED);
    const newId = (): string => String(newSeed());
    this.gateway = new RoomGateway({ isQuick, games, now: () => this.time.now, newSeed, newId });
    this.server = new SimulatedServer(this.gateway, this.time);
  }

  addDevice(options: DeviceOptions = {}): Device {
    const { clockRate, maxDelayTicks, browser = new SimulatedBrowser(), visibility = { isHidden: false } } = options;
    const network = new SimulatedNetwork(this.server, this.time, this.random);
    const timers = this.time.timers(clockRate);
    const transport = socketTransport(network, timers, this.games, maxDelayTicks);
    const ports = { transport, timers, visibility, seatTokens: browser.newTab() };
    return { ...ports, network, browser, visit: () => new RoomClient(ports, 'simulated', '') };
  }
}
