import { ticksIn } from '../../../domain/game/index.ts';
import { clamp, directionOf, perSide, Position, Signal, type Side } from '../../../domain/shared/index.ts';
import { interpolate, type RenderFrame } from '../../game/RenderFrame.ts';
import type { Rollback } from './Rollback.ts';

/** On a worse line than this, corrections are a lesser evil than a ball that lags. */
const MAX_LAG = ticksIn(0.25);

/** The ball's own time runs at most this much fast or slow. */
const MAX_WARP = 0.5;

/** A correction has faded to a third after this many ticks. */
const FADE_TICKS = ticksIn(0.07);

/** In one tick no ball goes this far, unless it is put back or comes out of a portal. */
const JUMP = 60;

/**
 * Decides what to draw, and changes nothing. The other paddle is drawn a moment ago, where it is known to have been.
 * The ball is drawn in the present at your end and in that moment at theirs, so it meets each paddle as it really did.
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
    private readonly maxLag = rollback.side ? MAX_LAG : 2 * MAX_LAG,
  ) {}

  /** The tick that the ball is drawn at. */
  get shown(): number {
    return this.#remembered(this.#now - this.#ballLag);
  }

  get frame(): RenderFrame {
    const { ball, paddles } = this.#trueFrame();
    const offset = this.#offset;
    return {
      ball: new Position(ball.x + offset.ball.x, ball.y + offset.ball.y),
      paddles: perSide((side) => paddles[side] + offset.paddles[side]),
    };
  }

  /** Learns how old another player's news is when it gets here. It is quick to allow more, and slow to allow less. */
  noteDelay(ticks: number): void {
    const delay = clamp(ticks, 0, this.maxLag);
    this.#delay += (delay - this.#delay) * (delay > this.#delay ? 0.3 : 0.02);
  }

  moveTo(now: number): void {
    const passed = Math.max(0, now - this.#now);
    const toward = (from: number, to: number): number => from + clamp(to - from, -passed * MAX_WARP, passed * MAX_WARP);
    this.#now = now;
    this.#paddleLag = toward(this.#paddleLag, this.#delay);
    this.#ballLag = toward(this.#ballLag, this.#paddleLag * this.#farness());

    const left = Math.exp(-passed / FADE_TICKS);
    const { ball, paddles } = this.#offset;
    this.#offset = {
      ball: new Position(ball.x * left, ball.y * left),
      paddles: perSide((side) => paddles[side] * left),
    };
  }

  /** Runs something that may rewrite the past. The picture stays where it was, and then eases to the truth. */
  smoothing(rewrite: () => void): void {
    const [seen, before] = [this.frame, this.#trueFrame()];
    rewrite();
    const after = this.#trueFrame();
    const distance = before.ball.minus(after.ball).length;
    if (distance > 0) this.corrected.emit(distance);

    // A ball that turns out to be back on the centre spot, or not to be, did not fly there.
    const { x, y } = distance > 4 * JUMP ? Position.CENTRE : seen.ball.minus(after.ball);
    this.#offset = { ball: new Position(x, y), paddles: perSide((side) => seen.paddles[side] - after.paddles[side]) };
  }

  /** From 0 with the ball at this player's end, to 1 well before the other. */
  #farness(): number {
    const { side, game } = this.rollback;
    if (!side || game.ball.ticksToServe > 0) return 1;
    const { x } = game.paddles[side];
    const share = (directionOf(side) * (x - game.ball.position.x)) / Math.abs(2 * x);
    return clamp((share - 0.08) / 0.62, 0, 1);
  }

  #trueFrame(): RenderFrame {
    const paddleAt = (side: Side): number =>
      this.#frameAt(side === this.rollback.side ? this.#now : this.#now - this.#paddleLag).paddles[side];
    return { ball: this.#frameAt(this.shown).ball, paddles: perSide(paddleAt) };
  }

  #frameAt(time: number): RenderFrame {
    const tick = this.#remembered(time);
    const [from, to] = [Math.floor(tick), Math.ceil(tick)].map((whole) => {
      const { ball, paddles } = this.rollback.at(whole).snapshot;
      return { ball: new Position(ball.x, ball.y), paddles };
    }) as [RenderFrame, RenderFrame];
    return from.ball.minus(to.ball).length > JUMP ? from : interpolate(from, to, tick % 1);
  }

  #remembered(tick: number): number {
    return clamp(tick, this.rollback.earliest, this.rollback.present);
  }
}
