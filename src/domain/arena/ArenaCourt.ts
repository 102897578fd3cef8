import { guardField, timeToWalls, type Ball, type Court, type EventQueue, type Rules } from '../game/index.ts';
import { clamp, SIDES, Velocity, type PerSide, type Position, type Side } from '../shared/index.ts';
import type { ArenaSnapshot } from './ArenaSnapshot.ts';
import type { Fixture } from './Fixture.ts';
import { reflect, type Obstacles } from './Obstacles.ts';
import type { PowerContext } from './powers/Power.ts';
import type { HeldPower, PowerUps } from './PowerUps.ts';

/** How many times faster each makes the ball, until the next hit. */
const SPEED_FACTORS = { bumper: 1.15, boost: 1.35 };
const MAX_SPEED_FACTOR = 1.8;
const MIN_SPEED_FACTOR = 1 / MAX_SPEED_FACTOR;

/** The Court of one Game in an arena. The ball bounces at once; every other effect waits for the end of the tick. */
export class ArenaCourt implements Court {
  #speedFactor = 1;
  /** The side that gets any power that the ball passes over. */
  #lastHitter: Side | null = null;
  /** The bumpers and triggers that the ball has touched in this tick. */
  #touches: Touch[] = [];

  constructor(
    private readonly rules: Rules,
    private readonly obstacles: Obstacles,
    readonly powerUps: PowerUps,
    private readonly events: EventQueue,
  ) {}

  timeToWall(from: Position, velocity: Velocity, timeLeft: number): number {
    return Math.min(this.obstacles.timeToTouch(from, velocity, timeLeft), this.#timeToBlockedGoal(from, velocity));
  }

  trackFlight(from: Position, velocity: Velocity, timeLeft: number): void {
    const entered = this.obstacles.triggersEntered(from, velocity, timeLeft);
    if (entered.length === 0) return;
    const toWall = this.timeToWall(from, velocity, timeLeft);
    for (const { fixture, seconds } of entered) {
      if (seconds > toWall || this.#touches.some((touch) => touch.fixture === fixture)) continue;
      this.#touches.push({ fixture, at: from.after(seconds, velocity) });
    }
  }

  bounce(from: Position, velocity: Velocity, timeLeft: number): Velocity {
    const { seconds, fixture, edge } = this.obstacles.firstContact(from, velocity, timeLeft);
    const toGoal = this.#timeToBlockedGoal(from, velocity);
    if (toGoal <= seconds) {
      this.powerUps.useUp(this.powerUps.goalBlockerOf(velocity.heading)!, from.after(toGoal, velocity));
      return new Velocity(-velocity.x, velocity.y);
    }
    const at = from.after(seconds, velocity);
    if (fixture?.role.kind === 'bumper') this.#touches.push({ fixture, at });
    return edge ? reflect(velocity, edge.offsetOf(at)) : new Velocity(velocity.x, -velocity.y);
  }

  #timeToBlockedGoal(from: Position, velocity: Velocity): number {
    if (!this.powerUps.goalBlockerOf(velocity.heading)) return Infinity;
    return timeToWalls(from.x, velocity.x, this.rules.court.width / 2 - this.rules.ballRadius);
  }

  beginTick(): void {
    this.powerUps.beginTick();
  }

  /** The ball has finished moving, so it is safe to apply what it touched. */
  endTick(ball: Ball): void {
    const touches = this.#touches;
    if (touches.length > 0) this.#touches = [];
    if (ball.ticksToServe > 0) {
      this.#speedFactor = 1;
      this.#lastHitter = null;
      return;
    }

    if (this.events.pending.length > 0) this.#applyHits(ball);
    for (const touch of touches) this.#applyTouch(ball, touch);
    for (const held of this.powerUps.held) held.power.onTick?.(this.#contextFor(held, ball), held.numbers);
    this.powerUps.countDown();
  }

  #applyHits(ball: Ball): void {
    for (const hit of this.events.pending.filter((event) => event.type === 'hit')) {
      this.#lastHitter = hit.side;
      this.#setSpeedFactor(ball, 1);
      // Only an aimed return sets its own angle. The others would keep a steep bounce for the whole rally.
      if (this.rules.returns.style !== 'aimed') ball.flatten(this.rules.serveSpeed);
      for (const held of this.powerUps.held) {
        if (held.side === hit.side) held.power.onHit?.(this.#contextFor(held, ball), held.numbers, hit);
      }
    }
  }

  #applyTouch(ball: Ball, { fixture: { role }, at }: Touch): void {
    if (role.kind === 'pickup') {
      if (this.#lastHitter) this.powerUps.collect(role.spot, this.#lastHitter);
    } else if (role.kind === 'portal') {
      ball.teleportTo(role.exit);
      this.events.record({ type: 'portal', at, exit: ball.position });
    } else {
      const isBumper = role.kind === 'bumper';
      this.#setSpeedFactor(ball, this.#speedFactor * (isBumper ? SPEED_FACTORS.bumper : SPEED_FACTORS.boost));
      this.events.record({ type: isBumper ? 'bump' : 'boost', at });
    }
  }

  #contextFor(held: HeldPower, ball: Ball): PowerContext {
    return {
      holder: held.side,
      ball,
      setSpeedFactor: (factor) => this.#setSpeedFactor(ball, factor),
      useUp: (at) => this.powerUps.useUp(held, at),
    };
  }

  #setSpeedFactor(ball: Ball, wanted: number): void {
    const factor = clamp(wanted, MIN_SPEED_FACTOR, MAX_SPEED_FACTOR);
    ball.changeSpeed((ball.velocity.speed * factor) / this.#speedFactor);
    this.#speedFactor = factor;
  }

  snapshot(): ArenaSnapshot {
    return { haste: this.#speedFactor, lastHitter: this.#lastHitter, ...this.powerUps.snapshot() };
  }

  checkSnapshot(snapshot: ArenaSnapshot): PerSide<number> {
    guardField('snapshot', 'arena', snapshot !== undefined);
    const haste = snapshot?.haste;
    const isPossibleFactor = Number.isFinite(haste) && haste >= MIN_SPEED_FACTOR && haste <= MAX_SPEED_FACTOR;
    guardField('snapshot.arena', 'haste', isPossibleFactor);
    guardField('snapshot.arena', 'lastHitter', snapshot.lastHitter === null || SIDES.includes(snapshot.lastHitter));
    return this.powerUps.checkSnapshot(snapshot);
  }

  restore(snapshot: ArenaSnapshot): void {
    this.#speedFactor = snapshot.haste;
    this.#lastHitter = snapshot.lastHitter;
    this.powerUps.restore(snapshot);
  }
}

interface Touch {
  readonly fixture: Fixture;
  readonly at: Position;
}
