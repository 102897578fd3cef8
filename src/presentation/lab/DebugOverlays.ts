import { signal } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import type { Layers } from '../../application/display/Renderer.ts';
import { LabSession } from '../../application/lab/LabSession.ts';
import { CourtPresenter } from '../court/CourtPresenter.ts';
import type { PaintContext } from '../court/PaintContext.ts';
import { InputTrace } from './InputTrace.ts';
import { pathAhead } from './pathAhead.ts';

/** Draws the ball's path and the CPU's goal on the lab's court. */
@injectable()
export class DebugOverlays {
  readonly #path = { name: 'Swept path', shortName: 'Path', isOn: signal(true) };
  readonly #prediction = { name: 'CPU’s prediction', shortName: 'CPU', isOn: signal(true) };
  readonly all = [this.#path, this.#prediction];

  constructor(
    @inject(LabSession) private readonly lab: LabSession,
    @inject(CourtPresenter) private readonly court: CourtPresenter,
    @inject(InputTrace) trace: InputTrace,
  ) {
    court.painted.connect((layers, context) => {
      if (!lab.isOpen) return;
      if (this.#path.isOn.value) this.#paintPath(layers, context);
      if (this.#prediction.isOn.value) this.#paintPrediction(layers, context);
      trace.onPainted();
    });
  }

  toggle(isOn: { value: boolean }): void {
    isOn.value = !isOn.value;
    this.court.draw();
  }

  /** The area that the ball will sweep, with a ring at each contact. */
  #paintPath({ lines }: Layers, { match, theme }: PaintContext): void {
    const { rules } = match.game;
    const [, ...contacts] = pathAhead(match.game);
    contacts.forEach((contact, index) => {
      lines
        .setColour(theme.colours.ball, 0.13)
        .capsule(contacts[index - 1] ?? match.frame.ball, contact, rules.ballRadius);
      lines.setColour(theme.colours.ball, 0.8).ring(contact, rules.ballRadius, 2);
    });
  }

  /** A faint paddle, at the place that the CPU is moving to. */
  #paintPrediction({ lines }: Layers, { match, theme }: PaintContext): void {
    const y = this.lab.rivalGoal;
    if (y === undefined) return;
    const { x, length } = match.game.paddles.right;
    const radius = match.game.rules.paddleWidth / 2;
    const halfLine = length / 2 - radius;
    lines.setColour(theme.colours.right, 0.3).capsule({ x, y: y - halfLine }, { x, y: y + halfLine }, radius);
    lines.setColour(theme.colours.right).box({ x: x + 2.5 * radius, y }, 2 * radius, 3);
  }
}
