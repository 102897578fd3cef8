import { ticksIn, type EventQueue, type Paddle } from '../game/index.ts';
import {
  opposite,
  perSide,
  Position,
  SIDES,
  type PerSide,
  type Point,
  type Random,
  type Side,
} from '../shared/index.ts';
import type { PowerUpsSnapshot } from './ArenaSnapshot.ts';
import { POWER_SECONDS, POWERS, type Power } from './Power.ts';

const TICKS_BETWEEN_SPAWNS = ticksIn(5);
const GROWN = 1.5;
const SHRUNK = 0.65;

/** What lies on the pickup spots, and what each side holds. */
export class PowerUps {
  #ticksToSpawn = TICKS_BETWEEN_SPAWNS / 2;
  #offers: readonly (Power | null)[];
  #nextOffers: readonly (Power | null)[];
  #held = perSide(() => ({ grow: 0, shrink: 0, smash: 0, shield: 0 }));
  /** Spares most ticks a search through every power. */
  #isAnyHeld = false;

  constructor(
    private readonly spots: readonly Point[],
    private readonly paddles: PerSide<Paddle>,
    private readonly random: Random,
    private readonly events: EventQueue,
  ) {
    this.#offers = this.#nextOffers = spots.map(() => null);
  }

  get offers(): readonly (Power | null)[] {
    return this.#offers;
  }

  has(side: Side, power: Power): boolean {
    return this.#isAnyHeld && this.#held[side][power] > 0;
  }

  /** From 1, when it has just been collected, to 0. */
  shareLeft(side: Side, power: Power): number {
    return this.#held[side][power] / ticksIn(POWER_SECONDS[power]);
  }

  /** What the last tick spawned appears now, and what it collected goes. */
  beginTick(): void {
    if (this.#offers === this.#nextOffers) return;
    this.#nextOffers.forEach((power, spot) => {
      if (power && !this.#offers[spot]) this.events.record({ type: 'spawn', power, at: this.#placeOf(spot) });
    });
    this.#offers = this.#nextOffers;
  }

  collect(spot: number, side: Side): void {
    const power = this.#offers[spot];
    if (!power) return;
    this.#nextOffers = this.#nextOffers.with(spot, null);
    this.#held[side][power] = ticksIn(POWER_SECONDS[power]);
    this.#apply();
    this.events.record({ type: 'collect', power, side, at: this.#placeOf(spot) });
  }

  use(power: Power, side: Side, at: Position): void {
    this.#held[side][power] = 0;
    this.#apply();
    this.events.record({ type: 'use', power, side, at });
  }

  /** One tick of play has gone by. */
  age(): void {
    if (--this.#ticksToSpawn === 0) this.#spawn();
    if (!this.#isAnyHeld) return;

    for (const side of SIDES) {
      for (const power of POWERS) {
        if (!this.has(side, power) || --this.#held[side][power] > 0) continue;
        this.#apply();
        this.events.record({ type: 'expire', power, side });
      }
    }
  }

  #spawn(): void {
    this.#ticksToSpawn = TICKS_BETWEEN_SPAWNS;
    const free = this.#offers.flatMap((power, spot) => (power ? [] : spot));
    if (free.length > 0) this.#nextOffers = this.#nextOffers.with(this.random.pick(free), this.random.pick(POWERS));
  }

  #apply(): void {
    this.#isAnyHeld = SIDES.some((side) => POWERS.some((power) => this.#held[side][power] > 0));
    for (const side of SIDES) {
      this.paddles[side].resize(
        (this.has(side, 'grow') ? GROWN : 1) * (this.has(opposite(side), 'shrink') ? SHRUNK : 1),
      );
    }
  }

  #placeOf(spot: number): Position {
    return new Position(this.spots[spot]!.x, this.spots[spot]!.y);
  }

  snapshot(): PowerUpsSnapshot {
    const held = perSide((side) => ({ ...this.#held[side] }));
    return { ticksToSpawn: this.#ticksToSpawn, offers: [...this.#offers], nextOffers: [...this.#nextOffers], held };
  }

  restore({ ticksToSpawn, offers, nextOffers, held }: PowerUpsSnapshot): void {
    this.#ticksToSpawn = ticksToSpawn;
    this.#offers = [...offers];
    this.#nextOffers = [...nextOffers];
    this.#held = perSide((side) => ({ ...held[side] }));
    this.#apply();
  }
}
