import type { Point, Side } from '../../domain/shared/index.ts';
import type { RenderFrame } from '../game/RenderFrame.ts';

/** What one of the demo's players sees. */
export interface DemoScreen {
  readonly frame: RenderFrame;
  readonly confirmedBall: Point;
  readonly predictedTicks: number;
  /** How often the ball has been corrected by more than its radius. */
  readonly corrections: number;
}

/** Port, for the lab: two CPUs play each other online over a simulated network. */
export abstract class NetworkDemo {
  /** With `drawsPresent`, predictions are drawn as they are, with no delay to hide their errors. */
  abstract restart(options: { drawsPresent: boolean }): void;

  abstract runFrame(deltaMs: number, roundTripMs: number): void;

  abstract screenOf(side: Side): DemoScreen;
}
