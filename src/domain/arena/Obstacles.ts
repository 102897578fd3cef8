import { Sidelines, type Rules, type Walls } from '../game/index.ts';
import { directionOf, Velocity, type Position, type Vector } from '../shared/index.ts';
import type { Fixture } from './Fixture.ts';
import type { Grid, Nearby } from './Grid.ts';
import type { PowerUps } from './PowerUps.ts';

/** No bounce is steeper than this slope, or the ball would take an age to get anywhere. */
const MAX_SLOPE = 2.5;

/** Any less, and the ball is sliding along an edge and not into it. */
const MIN_APPROACH = 1e-6;

export interface Touch {
  readonly fixture: Fixture;
  readonly at: Position;
}

/** Sweeps the ball through an arena. It bounces at once, and anything more that it sets off is only noted. */
export class Obstacles implements Walls {
  readonly #sidelines: Sidelines;
  #ahead: Nearby | 'sideline' | 'shield' = 'sideline';
  #touches: Touch[] = [];

  constructor(
    private readonly grid: Grid,
    private readonly rules: Rules,
    private readonly powerUps: PowerUps,
  ) {
    this.#sidelines = new Sidelines(rules);
  }

  timeToTouch(ball: Position, velocity: Velocity, timeLeft: number): number {
    const toShield = this.#timeToShield(ball, velocity);
    let soonest = Math.min(this.#sidelines.timeToTouch(ball, velocity), toShield);
    this.#ahead = soonest === toShield ? 'shield' : 'sideline';

    const nearby = this.grid.along(ball, ball.after(timeLeft, velocity));
    for (const one of nearby) {
      if (!one.fixture.isSolid) continue;
      const time = one.edge.timeToTouch(ball, velocity, this.rules.ballRadius);
      if (!(time < soonest)) continue;
      // A ball that starts a little inside, moving out, keeps moving out.
      if (one.edge.offsetOf(ball.after(time, velocity)).dot(velocity) > -MIN_APPROACH) continue;
      soonest = time;
      this.#ahead = one;
    }

    for (const one of nearby)
      if (!one.fixture.isSolid) this.#noteEntry(one, ball, velocity, Math.min(soonest, timeLeft));
    return soonest;
  }

  rebound(ball: Position, velocity: Velocity): Velocity {
    const ahead = this.#ahead;
    if (ahead === 'sideline') return this.#sidelines.rebound(ball, velocity);
    if (ahead === 'shield') {
      this.powerUps.use('shield', velocity.heading, ball);
      return new Velocity(-velocity.x, velocity.y);
    }
    if (ahead.fixture.role.kind === 'bumper') this.#touches.push({ fixture: ahead.fixture, at: ball });
    return reflect(velocity, ahead.edge.offsetOf(ball));
  }

  /** The bumpers and triggers that the ball has met since this was last asked. */
  takeTouches(): readonly Touch[] {
    const touches = this.#touches;
    this.#touches = [];
    return touches;
  }

  #timeToShield(ball: Position, velocity: Velocity): number {
    const { court, ballRadius } = this.rules;
    if (!this.powerUps.has(velocity.heading, 'shield')) return Infinity;
    return Math.max(0, (directionOf(velocity.heading) * (court.width / 2 - ballRadius) - ball.x) / velocity.x);
  }

  /** A trigger fires as the ball comes in, and not again until it has been out. */
  #noteEntry({ edge, fixture }: Nearby, ball: Position, velocity: Velocity, seconds: number): void {
    const time = edge.timeToTouch(ball, velocity, this.rules.ballRadius);
    if (!(time <= seconds) || fixture.overlaps(ball, this.rules.ballRadius)) return;
    if (!this.#touches.some((touch) => touch.fixture === fixture))
      this.#touches.push({ fixture, at: ball.after(time, velocity) });
  }
}

function reflect(velocity: Velocity, normal: Vector): Velocity {
  const push = (2 * velocity.dot(normal)) / normal.dot(normal);
  const mirrored = new Velocity(velocity.x - push * normal.x, velocity.y - push * normal.y);
  if (Math.abs(mirrored.y) <= MAX_SLOPE * Math.abs(mirrored.x)) return mirrored;

  // Flattened the way that it was going, unless that would lead back into the wall.
  const flattened = (way: number): Velocity =>
    new Velocity(way, Math.sign(mirrored.y) * MAX_SLOPE).withSpeed(velocity.speed);
  const onward = flattened(directionOf(mirrored.heading));
  return onward.dot(normal) > 0 ? onward : flattened(-directionOf(mirrored.heading));
}
