import { interpolate, type RenderFrame } from '../../../application/game/RenderFrame.ts';
import { ticksIn } from '../../../domain/game/index.ts';
import { clamp, directionOf, perSide, Position, Signal, type Side } from '../../../domain/shared/index.ts';
import type { Rollback } from './Rollback.ts';

/** With more delay than this, a lagging ball looks worse than corrections do. */
const MAX_DELAY_TICKS = ticksIn(0.25);

/** The drawn time runs at most this much faster or slower than the game's. */
const MAX_SPEED_CHANGE = 0.5;

/** A correction has faded to a third after this many ticks. */
const FADE_TICKS = ticksIn(0.07);

/** No ball moves this far in a tick, unless it returns to the centre spot or comes out of a portal. */
const MAX_STEP = 60;

/**
 * Decides where to draw things. The rival's paddle is drawn slightly in the past, where its position is confirmed.
 * The ball is drawn in the present at your end and equally delayed at the rival's, so both hits look right.
 */
export class RemoteInterpolation {
  /** How far the ball would have jumped, in court units. */
  readonly corrected = new Signal<[distance: number]>();
  #now = 0;
  /** All in ticks. */
  #delay = 0;
  #paddleLag = 0;
  #ballLag = 0;
  #offset: RenderFrame = { ball: Position.CENTRE, paddles: { left: 0, right: 0 } };

  constructor(
    private readonly rollback: Rollback,
    private readonly maxDelayTicks = rollback.side ? MAX_DELAY_TICKS : 2 * MAX_DELAY_TICKS,
  ) {}

  /** The tick that the ball is drawn at. */
  get ballTick(): number {
    return this.#withinHistory(this.#now - this.#ballLag);
  }

  get frame(): RenderFrame {
    const { ball, paddles } = this.#exactFrame();
    const offset = this.#offset;
    return {
      ball: new Position(ball.x + offset.ball.x, ball.y + offset.ball.y),
      paddles: perSide((side) => paddles[side] + offset.paddles[side]),
    };
  }

  /** Records how late the rival's intents arrive. The estimate rises quickly and falls slowly. */
  recordDelay(ticks: number): void {
    const delay = clamp(ticks, 0, this.maxDelayTicks);
    this.#delay += (delay - this.#delay) * (delay > this.#delay ? 0.3 : 0.02);
  }

  moveTo(now: number): void {
    const passed = Math.max(0, now - this.#now);
    const toward = (from: number, to: number): number =>
      from + clamp(to - from, -passed * MAX_SPEED_CHANGE, passed * MAX_SPEED_CHANGE);
    this.#now = now;
    this.#paddleLag = toward(this.#paddleLag, this.#delay);
    this.#ballLag = toward(this.#ballLag, this.#paddleLag * this.#nearnessToRival());

    const remaining = Math.exp(-passed / FADE_TICKS);
    const { ball, paddles } = this.#offset;
    this.#offset = {
      ball: new Position(ball.x * remaining, ball.y * remaining),
      paddles: perSide((side) => paddles[side] * remaining),
    };
  }

  /** Runs a rollback. The drawing stays where it was, and then eases to the corrected position. */
  smoothCorrection(rollBack: () => void): void {
    const [seen, before] = [this.frame, this.#exactFrame()];
    rollBack();
    const after = this.#exactFrame();
    const distance = before.ball.minus(after.ball).length;
    if (distance > 0) this.corrected.emit(distance);

    // A correction to or from the centre spot is a jump, so it is not eased.
    const { x, y } = distance > 4 * MAX_STEP ? Position.CENTRE : seen.ball.minus(after.ball);
    this.#offset = { ball: new Position(x, y), paddles: perSide((side) => seen.paddles[side] - after.paddles[side]) };
  }

  /** From 0 with the ball at this player's end, to 1 well before the other. */
  #nearnessToRival(): number {
    const { side, game } = this.rollback;
    if (!side || game.ball.ticksToServe > 0) return 1;
    const { x } = game.paddles[side];
    const share = (directionOf(side) * (x - game.ball.position.x)) / Math.abs(2 * x);
    return clamp((share - 0.08) / 0.62, 0, 1);
  }

  #exactFrame(): RenderFrame {
    const paddleAt = (side: Side): number =>
      this.#frameAt(side === this.rollback.side ? this.#now : this.#now - this.#paddleLag).paddles[side];
    return { ball: this.#frameAt(this.ballTick).ball, paddles: perSide(paddleAt) };
  }

  #frameAt(time: number): RenderFrame {
    const tick = this.#withinHistory(time);
    const [from, to] = [Math.floor(tick), Math.ceil(tick)].map((whole) => {
      const { ball, paddles } = this.rollback.at(whole).snapshot;
      return { ball: new Position(ball.x, ball.y), paddles };
    }) as [RenderFrame, RenderFrame];
    return from.ball.minus(to.ball).length > MAX_STEP ? from : interpolate(from, to, tick % 1);
  }

  #withinHistory(tick: number): number {
    return clamp(tick, this.rollback.earliest, this.rollback.present);
  }
}
