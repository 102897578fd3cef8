import type { Ball, EventQueue, HitEvent, Rules } from '../game/index.ts';
import { Position, Velocity, type Side } from '../shared/index.ts';
import type { ArenaSnapshot } from './ArenaSnapshot.ts';
import type { Obstacles, Touch } from './Obstacles.ts';
import type { PowerUps } from './PowerUps.ts';

/** How many times faster each makes the ball. It lasts until the next hit. */
const HASTE = { bumper: 1.15, boost: 1.35, smash: 1.6 };
const MAX_HASTE = 1.8;

/** An arena's part in one Game. */
export class ArenaPlay {
  #haste = 1;
  /** Whoever hit the ball last gets what it picks up. */
  #lastHitter: Side | null = null;

  constructor(
    private readonly rules: Rules,
    readonly walls: Obstacles,
    readonly powerUps: PowerUps,
    private readonly events: EventQueue,
  ) {}

  /** All movement is over, so it is safe to act on what the ball touched. */
  endTick(ball: Ball): void {
    const touches = this.walls.takeTouches();
    if (ball.ticksToServe > 0) {
      this.#haste = 1;
      this.#lastHitter = null;
      return;
    }

    for (const event of this.events.page) if (event.type === 'hit') this.#onHit(ball, event);
    for (const touch of touches) this.#trigger(ball, touch);
    this.powerUps.age();
  }

  #trigger(ball: Ball, { fixture: { role }, at }: Touch): void {
    if (role.kind === 'pickup') {
      if (this.#lastHitter) this.powerUps.collect(role.spot, this.#lastHitter);
    } else if (role.kind === 'portal') {
      ball.redirect(new Position(role.exit.x, role.exit.y), ball.velocity);
      this.events.record({ type: 'portal', at, exit: ball.position });
    } else {
      this.#setHaste(ball, this.#haste * HASTE[role.kind === 'bumper' ? 'bumper' : 'boost']);
      this.events.record({ type: role.kind === 'bumper' ? 'bump' : 'boost', at });
    }
  }

  #onHit(ball: Ball, { side, at }: HitEvent): void {
    this.#lastHitter = side;
    this.#setHaste(ball, 1);

    // Only an aimed return sets its own angle. The others would keep a steep bounce for the whole rally.
    const { returns, serveSpeed } = this.rules;
    const { heading, x, y } = ball.velocity;
    if (returns.style !== 'aimed' && Math.abs(x) < serveSpeed) {
      const down = Math.sign(y) * Math.sqrt(Math.max(0, x * x + y * y - serveSpeed * serveSpeed));
      ball.redirect(ball.position, Velocity.toward(heading, serveSpeed, down));
    }

    if (!this.powerUps.has(side, 'smash')) return;
    this.powerUps.use('smash', side, at);
    this.#setHaste(ball, HASTE.smash);
  }

  #setHaste(ball: Ball, wanted: number): void {
    const haste = Math.min(wanted, MAX_HASTE);
    ball.redirect(ball.position, ball.velocity.withSpeed((ball.velocity.speed * haste) / this.#haste));
    this.#haste = haste;
  }

  snapshot(): ArenaSnapshot {
    return { haste: this.#haste, lastHitter: this.#lastHitter, ...this.powerUps.snapshot() };
  }

  restore(snapshot: ArenaSnapshot): void {
    this.#haste = snapshot.haste;
    this.#lastHitter = snapshot.lastHitter;
    this.powerUps.restore(snapshot);
  }
}
