import { World } from 'miniplex';
import type { Match } from '../../application/session/Match.ts';
import type { Point, Side } from '../../domain/shared/index.ts';
import { lifeLeft, TRAIL_SECONDS, type Effect, type Tint } from './Effect.ts';

/** The share of a spark's speed that is left after a second. */
const DRAG = 0.004;

/**
 * Sparks, trails and jolts: many short-lived things with no rules to guard, so an entity-component-system
 * suits them as an aggregate suits the match. The systems read the match and can never change it.
 */
export class EffectWorld {
  readonly #world = new World<Effect>();
  readonly #moving = this.#world.with('position', 'velocity');
  readonly #anchored = this.#world.with('anchor');
  readonly #chasing = this.#world.with('streak', 'chasesBall');
  readonly #recoils = this.#world.with('recoil');
  readonly #shakes = this.#world.with('shake');

  readonly streaks = this.#world.with('streak', 'tint');
  readonly sparks = this.#world.with('spark', 'position', 'velocity', 'tint');
  readonly ripples = this.#world.with('ripple', 'position', 'tint');
  readonly flares = this.#world.with('flare', 'position', 'tint');
  readonly plusOnes = this.#world.with('plusOne', 'position', 'tint');

  trailTint: Tint = 'ball';

  get all(): readonly Effect[] {
    return this.#world.entities;
  }

  get isEmpty(): boolean {
    return this.#world.size === 0;
  }

  add(span: number, components: Omit<Effect, 'life'>): void {
    this.#world.add({ life: { age: 0, span }, ...components });
  }

  clear(): void {
    this.#world.clear();
  }

  /** Ends the piece of trail that the ball is drawing, and leaves it to fade. */
  cutTrail(at?: Point): void {
    for (const effect of this.#chasing) {
      effect.streak.to = at ?? effect.streak.to;
      this.#world.removeComponent(effect, 'chasesBall');
    }
  }

  update(seconds: number, match: Match): void {
    this.#age(seconds);
    this.#move(seconds);
    this.#followPaddles(match);
    this.#chaseBall(match);
  }

  /** How far a paddle is knocked back: all at once, and then it eases home. */
  recoilOf(side: Side): number {
    let distance = 0;
    for (const effect of this.#recoils) {
      if (effect.recoil.side === side) distance += effect.recoil.distance * lifeLeft(effect) ** 2;
    }
    return distance;
  }

  shake(): Point {
    const offset = { x: 0, y: 0 };
    for (const effect of this.#shakes) {
      const distance = effect.shake.distance * lifeLeft(effect) ** 2;
      offset.x += distance * Math.cos(effect.life.age * 70);
      offset.y += distance * Math.sin(effect.life.age * 55) * 0.5;
    }
    return offset;
  }

  #age(seconds: number): void {
    for (const effect of this.#world) {
      effect.life.age += seconds;
      if (effect.life.age >= effect.life.span) this.#world.remove(effect);
    }
  }

  #move(seconds: number): void {
    const drag = DRAG ** seconds;
    for (const effect of this.#moving) {
      const { position, velocity } = effect;
      effect.position = { x: position.x + velocity.x * seconds, y: position.y + velocity.y * seconds };
      effect.velocity = { x: velocity.x * drag, y: velocity.y * drag };
    }
  }

  #followPaddles({ game, frame }: Match): void {
    for (const effect of this.#anchored) {
      const { side, offset } = effect.anchor;
      effect.position = { x: game.paddles[side].x + offset.x, y: frame.paddles[side] + offset.y };
    }
  }

  #chaseBall({ frame }: Match): void {
    for (const { streak, life } of this.#chasing) {
      streak.to = frame.ball;
      streak.flown = life.age;
      life.span = life.age + TRAIL_SECONDS;
    }
  }
}
