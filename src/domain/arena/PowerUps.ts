import { guardField, isCount, ticksIn, type EventQueue, type Paddle } from '../game/index.ts';
import { mustBe, perSide, Position, SIDES, type PerSide, type Point, type Random, type Side } from '../shared/index.ts';
import type { HeldTicks, Offers, PowerUpsSnapshot } from './ArenaSnapshot.ts';
import type { Power, PowerNumbers } from './powers/Power.ts';
import { POWERS, type PowerName } from './powers/PowerName.ts';
import { createPowerSet, namesIn, ORIGINAL_POWERS, unlessOriginal, type PowerSet } from './powers/PowerSet.ts';

const TICKS_BETWEEN_SPAWNS = ticksIn(5);

/** A power that a side holds now. */
export interface HeldPower {
  readonly side: Side;
  readonly name: PowerName;
  readonly power: Power;
  readonly numbers: PowerNumbers;
}

/** Spawns powers on the pickup spots, and times the ones that each side holds. It knows no power by name. */
export class PowerUps {
  #powers: PowerSet;
  #ticksToSpawn = TICKS_BETWEEN_SPAWNS / 2;
  #offers: Offers;
  #nextOffers: Offers;
  #ticksLeft: HeldTicks;
  /** Follows from `#ticksLeft`. It is replaced and never changed, so a loop over it may end a power. */
  #held: readonly HeldPower[] = [];

  constructor(
    powers: PowerSet,
    private readonly spots: readonly Point[],
    private readonly paddles: PerSide<Paddle>,
    private readonly random: Random,
    private readonly events: EventQueue,
  ) {
    this.#powers = powers;
    this.#offers = this.#nextOffers = spots.map(() => null);
    this.#ticksLeft = ticksFor(powers);
  }

  get offers(): Offers {
    return this.#offers;
  }

  get held(): readonly HeldPower[] {
    return this.#held;
  }

  /** From 1, when it has just been collected, to 0. */
  shareLeft({ side, name, numbers }: HeldPower): number {
    return this.#ticksLeft[side][name]! / ticksIn(numbers.seconds);
  }

  goalBlockerOf(side: Side): HeldPower | undefined {
    for (const held of this.#held) if (held.side === side && held.power.blocksGoal) return held;
    return undefined;
  }

  /** Powers that were spawned in the last tick appear now, and those that were collected disappear. */
  beginTick(): void {
    if (this.#offers === this.#nextOffers) return;
    this.#nextOffers.forEach((power, spot) => {
      if (power && !this.#offers[spot]) this.events.record({ type: 'spawn', power, at: this.#positionOf(spot) });
    });
    this.#offers = this.#nextOffers;
  }

  collect(spot: number, side: Side): void {
    const power = this.#offers[spot];
    if (!power) return;
    this.#nextOffers = this.#nextOffers.with(spot, null);
    this.grant(side, power);
    this.events.record({ type: 'collect', power, side, at: this.#positionOf(spot) });
  }

  grant(side: Side, name: PowerName): void {
    const names = namesIn(this.#powers);
    if (!names.includes(name)) throw new RangeError(mustBe('a power', `one of ${names.join(', ')}`, name));
    this.#ticksLeft[side][name] = ticksIn(this.#powers[name]!.seconds);
    this.#applyHeld();
  }

  useUp({ side, name }: HeldPower, at: Position): void {
    this.#ticksLeft[side][name] = 0;
    this.#applyHeld();
    this.events.record({ type: 'use', power: name, side, at });
  }

  /** Called once for each tick with the ball in play. */
  countDown(): void {
    if (--this.#ticksToSpawn === 0) this.#spawn();
    for (const { side, name } of this.#held) {
      if (--this.#ticksLeft[side][name]! > 0) continue;
      this.#applyHeld();
      this.events.record({ type: 'expire', power: name, side });
    }
  }

  #spawn(): void {
    this.#ticksToSpawn = TICKS_BETWEEN_SPAWNS;
    const freeSpots = this.#offers.flatMap((power, spot) => (power ? [] : spot));
    if (freeSpots.length === 0) return;
    this.#nextOffers = this.#nextOffers.with(this.random.pick(freeSpots), this.random.pick(namesIn(this.#powers)));
  }

  #applyHeld(): void {
    this.#held = heldIn(this.#ticksLeft, this.#powers);
    for (const side of SIDES) this.paddles[side].resize(paddleScaleOf(side, this.#held));
  }

  #positionOf(spot: number): Position {
    return new Position(this.spots[spot]!.x, this.spots[spot]!.y);
  }

  snapshot(): PowerUpsSnapshot {
    return {
      ticksToSpawn: this.#ticksToSpawn,
      offers: [...this.#offers],
      nextOffers: [...this.#nextOffers],
      held: { left: { ...this.#ticksLeft.left }, right: { ...this.#ticksLeft.right } },
      powers: unlessOriginal(this.#powers),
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
    this.#ticksLeft = ticksFor(this.#powers, snapshot.held);
    this.#applyHeld();
  }

  #powersIn({ powers }: PowerUpsSnapshot): PowerSet {
    const named = powers ?? ORIGINAL_POWERS;
    return named === this.#powers ? named : createPowerSet(named);
  }
}

/** Has a key for each power in play, in their order, which the checksum depends on. */
function ticksFor(powers: PowerSet, saved?: HeldTicks): HeldTicks {
  const ticks: HeldTicks = { left: {}, right: {} };
  for (const name of namesIn(powers)) {
    ticks.left[name] = saved?.left[name] ?? 0;
    ticks.right[name] = saved?.right[name] ?? 0;
  }
  return ticks;
}

function heldIn(ticks: HeldTicks, powers: PowerSet): HeldPower[] {
  const held = [];
  for (const side of SIDES) {
    for (const name of namesIn(powers)) {
      if (ticks[side][name]) held.push({ side, name, power: POWERS[name], numbers: powers[name]! });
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
