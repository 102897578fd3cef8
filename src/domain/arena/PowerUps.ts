import { guardField, isCount, ticksIn, type EventQueue, type Paddle } from '../game/index.ts';
import { mustBe, perSide, SIDES, type PerSide, type Position, type Random, type Side } from '../shared/index.ts';
import type { HeldTicks, Offers, PowerUpsSnapshot } from './ArenaSnapshot.ts';
import type { Power, PowerNumbers } from './powers/Power.ts';
import { POWERS, type PowerName } from './powers/PowerName.ts';
import { createPowerSet, namesIn, ORIGINAL_POWERS, powersToStore, type PowerSet } from './powers/PowerSet.ts';

const TICKS_BETWEEN_SPAWNS = ticksIn(5);

/** A power that a side holds now. */
export interface HeldPower {
  readonly side: Side;
  readonly name: PowerName;
  readonly power: Power;
  readonly numbers: PowerNumbers;
  ticksLeft: number;
}

/** Spawns powers on the pickup spots, and times the ones that each side holds. It knows no power by name. */
export class PowerUps {
  #powers: PowerSet;
  #ticksToSpawn = TICKS_BETWEEN_SPAWNS / 2;
  #offers: Offers;
  #nextOffers: Offers;
  /** The list is replaced and never changed, so a loop over it may end a power. */
  #held: readonly HeldPower[] = [];

  constructor(
    powers: PowerSet,
    private readonly spots: readonly Position[],
    private readonly paddles: PerSide<Paddle>,
    private readonly random: Random,
    private readonly events: EventQueue,
  ) {
    this.#powers = powers;
    this.#offers = this.#nextOffers = spots.map(() => null);
  }

  get offers(): Offers {
    return this.#offers;
  }

  get held(): readonly Readonly<HeldPower>[] {
    return this.#held;
  }

  goalBlockerOf(side: Side): HeldPower | undefined {
    if (this.#held.length === 0) return undefined;
    return this.#held.find((held) => held.side === side && held.power.blocksGoal);
  }

  /** Powers that were spawned in the last tick appear now, and those that were collected disappear. */
  beginTick(): void {
    if (this.#offers === this.#nextOffers) return;
    this.#nextOffers.forEach((power, spot) => {
      if (power && !this.#offers[spot]) this.events.record({ type: 'spawn', power, at: this.spots[spot]! });
    });
    this.#offers = this.#nextOffers;
  }

  collect(spot: number, side: Side): void {
    const power = this.#offers[spot];
    if (!power) return;
    this.#nextOffers = this.#nextOffers.with(spot, null);
    this.grant(side, power);
    this.events.record({ type: 'collect', power, side, at: this.spots[spot]! });
  }

  grant(side: Side, name: PowerName): void {
    const names = namesIn(this.#powers);
    if (!names.includes(name)) throw new RangeError(mustBe('a power', `one of ${names.join(', ')}`, name));
    const ticks = this.#heldTicks();
    ticks[side][name] = ticksIn(this.#powers[name]!.seconds);
    this.#setHeld(heldIn(ticks, this.#powers));
  }

  useUp(held: HeldPower, at: Position): void {
    this.#remove(held);
    this.events.record({ type: 'use', power: held.name, side: held.side, at });
  }

  /** Called once for each tick with the ball in play. */
  countDown(): void {
    if (--this.#ticksToSpawn === 0) this.#spawn();
    for (const held of this.#held) {
      if (--held.ticksLeft > 0) continue;
      this.#remove(held);
      this.events.record({ type: 'expire', power: held.name, side: held.side });
    }
  }

  #spawn(): void {
    this.#ticksToSpawn = TICKS_BETWEEN_SPAWNS;
    const freeSpots = this.#offers.flatMap((power, spot) => (power ? [] : spot));
    if (freeSpots.length === 0) return;
    this.#nextOffers = this.#nextOffers.with(this.random.pick(freeSpots), this.random.pick(namesIn(this.#powers)));
  }

  #remove(ended: HeldPower): void {
    this.#setHeld(this.#held.filter((held) => held !== ended));
  }

  #setHeld(held: readonly HeldPower[]): void {
    this.#held = held;
    for (const side of SIDES) this.paddles[side].resize(paddleScaleOf(side, held));
  }

  /** Has a key for each power in play, in their order, which the checksum depends on. */
  #heldTicks(): HeldTicks {
    const none: HeldTicks['left'] = {};
    for (const name of namesIn(this.#powers)) none[name] = 0;
    const ticks = { left: none, right: { ...none } };
    for (const { side, name, ticksLeft } of this.#held) ticks[side][name] = ticksLeft;
    return ticks;
  }

  snapshot(): PowerUpsSnapshot {
    return {
      ticksToSpawn: this.#ticksToSpawn,
      offers: [...this.#offers],
      nextOffers: [...this.#nextOffers],
      held: this.#heldTicks(),
      powers: powersToStore(this.#powers),
    };
  }

  /** Throws unless play could reach that state. Returns the scale of each paddle's length in it. */
  checkSnapshot(snapshot: PowerUpsSnapshot): PerSide<number> {
    const { ticksToSpawn, offers, nextOffers, held } = snapshot;
    const powers = this.#powersIn(snapshot);
    const names = namesIn(powers);
    const arePossible = (some: Offers): boolean =>
      Array.isArray(some) &&
      some.length === this.spots.length &&
      some.every((name: PowerName | null) => name === null || names.includes(name));
    const hasPossibleTimes = (side: Side): boolean =>
      names.every((name) => isCount(held?.[side]?.[name] as number, ticksIn(powers[name]!.seconds)));

    guardField('snapshot.arena', 'ticksToSpawn', isCount(ticksToSpawn, TICKS_BETWEEN_SPAWNS) && ticksToSpawn > 0);
    guardField('snapshot.arena', 'offers', arePossible(offers) && arePossible(nextOffers));
    guardField('snapshot.arena', 'held', SIDES.every(hasPossibleTimes));
    const heldPowers = heldIn(held, powers);
    return perSide((side) => paddleScaleOf(side, heldPowers));
  }

  /** The match continues with the snapshot's powers, so one that was saved before a power was added plays the same. */
  restore(snapshot: PowerUpsSnapshot): void {
    this.#powers = this.#powersIn(snapshot);
    this.#ticksToSpawn = snapshot.ticksToSpawn;
    this.#offers = [...snapshot.offers];
    this.#nextOffers = [...snapshot.nextOffers];
    this.#setHeld(heldIn(snapshot.held, this.#powers));
  }

  #powersIn({ powers }: PowerUpsSnapshot): PowerSet {
    const named = powers ?? ORIGINAL_POWERS;
    return named === this.#powers ? named : createPowerSet(named);
  }
}

function heldIn(ticks: HeldTicks, powers: PowerSet): HeldPower[] {
  const held = [];
  for (const side of SIDES) {
    for (const name of namesIn(powers)) {
      const ticksLeft = ticks[side][name];
      if (ticksLeft) held.push({ side, name, power: POWERS[name], numbers: powers[name]!, ticksLeft });
    }
  }
  return held;
}

function paddleScaleOf(side: Side, held: readonly HeldPower[]): number {
  let scale = 1;
  for (const { side: holder, power, numbers } of held) {
    scale *= (holder === side ? power.ownPaddleScale?.(numbers) : power.rivalPaddleScale?.(numbers)) ?? 1;
  }
  return scale;
}
