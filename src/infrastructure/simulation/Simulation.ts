import { RoomClient } from '../../application/lobby/client/RoomClient.ts';
import { OnlineGameFactory } from '../../domain/lobby/index.ts';
import { MAX_SEED, Random } from '../../domain/shared/index.ts';
import { RoomGateway } from '../netcode/server/RoomGateway.ts';
import { SimulatedBrowser } from './SimulatedBrowser.ts';
import { SimulatedServer } from './SimulatedServer.ts';
import { SimulatedTime } from './SimulatedTime.ts';
import { SimulatedTransport } from './SimulatedTransport.ts';

interface DeviceOptions {
  readonly clockRate?: number;
  readonly maxLag?: number;
  /** Another device's, to make this a second tab of it. */
  readonly browser?: SimulatedBrowser;
}

interface Device {
  readonly transport: SimulatedTransport;
  readonly browser: SimulatedBrowser;
  readonly visibility: { isHidden: boolean };
  /** Opens the room's link, for the first time or as a reload. */
  visit(): RoomClient;
}

/** A real room and real clients, with a simulated network between them. The same seed gives the same run. */
export class Simulation {
  readonly time = new SimulatedTime();
  readonly random: Random;
  readonly gateway: RoomGateway;
  readonly server: SimulatedServer;
  readonly #games: OnlineGameFactory;

  constructor(seed: number, { isQuick = false, games = new OnlineGameFactory() } = {}) {
    this.random = new Random(seed);
    this.#games = games;
    const newSeed = (): number => Math.floor(this.random.next() * MAX_SEED);
    this.gateway = new RoomGateway({
      isQuick,
      games,
      now: () => this.time.now,
      newSeed,
      newId: () => String(newSeed()),
    });
    this.server = new SimulatedServer(this.gateway, this.time);
  }

  addDevice({ clockRate = 1, maxLag, browser = new SimulatedBrowser() }: DeviceOptions = {}): Device {
    const transport = new SimulatedTransport(this.server, this.time, this.random);
    const [seatTokens, timers, visibility] = [browser.newTab(), this.time.timers(clockRate), { isHidden: false }];
    const has = { transport, seatTokens, timers, visibility, games: this.#games, maxLag };
    return { transport, browser, visibility, visit: () => new RoomClient(has, 'simulated', '') };
  }
}
