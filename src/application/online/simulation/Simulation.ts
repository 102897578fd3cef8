import { LARGEST_SEED, Random } from '../../../domain/chance/Random.ts';
import { Guest } from '../client/Guest.ts';
import type { Tickets } from '../client/Tickets.ts';
import type { ArenaNamed } from '../protocol/gameFor.ts';
import { Room } from '../server/Room.ts';
import { SimulatedTime } from './SimulatedTime.ts';
import { SimulatedTransport } from './SimulatedTransport.ts';

interface Device {
  readonly transport: SimulatedTransport;
  /** Opens the room's link, for the first time or as a reload. */
  visit(): Guest;
}

/** A real Room and real Guests, with a made-up network between them. One seed decides everything. */
export class Simulation {
  readonly time = new SimulatedTime();
  readonly random: Random;
  readonly room: Room;

  constructor(
    seed: number,
    private readonly arenaNamed: ArenaNamed = () => undefined,
  ) {
    this.random = new Random(seed);
    const newSeed = (): number => Math.floor(this.random.next() * LARGEST_SEED);
    this.room = new Room({ arenaNamed, now: () => this.time.now, newSeed, newToken: () => String(newSeed()) }, false);
    this.time.timers().every(100, () => this.room.update());
  }

  addDevice({ clockRate = 1, mostLag }: { clockRate?: number; mostLag?: number } = {}): Device {
    const transport = new SimulatedTransport(this.room, this.time, this.random);
    let token: string | undefined;
    const tickets: Tickets = { find: () => ({ token }), keep: (_, kept) => (token = kept) };
    const has = { transport, tickets, timers: this.time.timers(clockRate), arenaNamed: this.arenaNamed, mostLag };
    return { transport, visit: () => new Guest(has, 'simulated', '') };
  }
}
