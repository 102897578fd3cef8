import { World } from 'miniplex';
import type { Match } from '../../application/game/Match.ts';
import type { Point, Side } from '../../domain/shared/index.ts';
import { lifeLeft, TRAIL_SECONDS, type Effect, type Tint } from './Effect.ts';

/** The share of a spark's speed that is left after a second. */
const DRAG = 0.004;

/**
 * An entity-component-system for sparks, trails and screen shake, which are many, short-lived and have no invariants.
 * The systems read the match and cannot change it.
 */
export class EffectWorld {
  readonly #world = new World<Effect>();
  readonly #moving = this.#world.with('position', 'velocity');
  readonly #anchored = this.#world.with('anchor');
  readonly #growingStreaks = this.#world.with('streak', 'followsBall');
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
    for (const effect of this.#growingStreaks) {
      effect.streak.to = at ?? effect.streak.to;
      this.#world.removeComponent(effect, 'followsBall');
    }
  }

  update(seconds: number, match: Match): void {
    this.#age(seconds);
    this.#move(seconds);
    this.#followPaddles(match);
    this.#followBall(match);
  }

  /** How far a paddle is knocked back: at once, and then it eases back to its place. */
  recoilOf(side: Side): number {
    let distance = 0;
    for (const effect of this.#recoils) {
      if (effect.recoil.side === side) distance += effect.recoil.distance * lifeLeft(effect) ** 2;
    }
    return distance;
  }

  shakeOffset(): Point {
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

  #followBall({ frame }: Match): void {
    for (const { streak, life } of this.#growingStreaks) {
      streak.to = frame.ball;
      streak.duration = life.age;
      life.span = life.age + TRAIL_SECONDS;
    }
  }
}
