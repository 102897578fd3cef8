import { RoomClient } from '../../application/lobby/client/RoomClient.ts';
import type { ArenaNamed } from '../../application/lobby/protocol/gameFor.ts';
import { Room } from '../../application/lobby/server/Room.ts';
import { MAX_SEED, Random } from '../../domain/shared/index.ts';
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

/** A real Room and real Guests, with a made-up network between them. One seed decides everything. */
export class Simulation {
  readonly time = new SimulatedTime();
  readonly random: Random;
  readonly room: Room;
  readonly server: SimulatedServer;

  constructor(
    seed: number,
    private readonly arenaNamed: ArenaNamed = () => undefined,
    isQuick = false,
  ) {
    this.random = new Random(seed);
    const newSeed = (): number => Math.floor(this.random.next() * MAX_SEED);
    this.room = new Room({ arenaNamed, now: () => this.time.now, newSeed, newToken: () => String(newSeed()) }, isQuick);
    this.server = new SimulatedServer(this.room, this.time);
  }

  addDevice({ clockRate = 1, maxLag, browser = new SimulatedBrowser() }: DeviceOptions = {}): Device {
    const transport = new SimulatedTransport(this.server, this.time, this.random);
    const [seatTokens, timers, visibility] = [browser.newTab(), this.time.timers(clockRate), { isHidden: false }];
    const has = { transport, seatTokens, timers, visibility, arenaNamed: this.arenaNamed, maxLag };
    return { transport, browser, visibility, visit: () => new RoomClient(has, 'simulated', '') };
  }
}
