import { inject, injectable } from 'inversify';
import type { Layers } from '../../application/display/Renderer.ts';
import { LabSession } from '../../application/lab/LabSession.ts';
import { Signal } from '../../domain/shared/index.ts';
import { CourtPresenter } from '../court/CourtPresenter.ts';
import type { Scene } from '../court/Scene.ts';
import { InputTrace } from './InputTrace.ts';
import { pathAhead } from './pathAhead.ts';

export type Overlay = 'Swept path' | 'CPU’s prediction';

/** Draws on the court what is otherwise unseen. */
@injectable()
export class Overlays {
  readonly changed = new Signal();
  readonly isOn: Record<Overlay, boolean> = { 'Swept path': true, 'CPU’s prediction': true };

  constructor(
    @inject(LabSession) private readonly lab: LabSession,
    @inject(CourtPresenter) private readonly court: CourtPresenter,
    @inject(InputTrace) trace: InputTrace,
  ) {
    court.painted.connect((layers, scene) => {
      if (!lab.isOpen) return;
      if (this.isOn['Swept path']) this.#paintPath(layers, scene);
      if (this.isOn['CPU’s prediction']) this.#paintPrediction(layers, scene);
      trace.onPainted();
    });
  }

  toggle(overlay: Overlay): void {
    this.isOn[overlay] = !this.isOn[overlay];
    this.court.draw();
    this.changed.emit();
  }

  /** All the ground that the ball will cover, with a ring at each contact. */
  #paintPath({ lines }: Layers, { match, theme }: Scene): void {
    const { rules } = match.game;
    const [, ...contacts] = pathAhead(rules, this.lab.snapshot());
    contacts.forEach((contact, index) => {
      lines
        .setColour(theme.colours.ball, 0.13)
        .capsule(contacts[index - 1] ?? match.frame.ball, contact, rules.ballRadius);
      lines.setColour(theme.colours.ball, 0.8).ring(contact, rules.ballRadius, 2);
    });
  }

  /** A ghost of the paddle, where the CPU believes that it must be. */
  #paintPrediction({ lines }: Layers, { match, theme }: Scene): void {
    const y = this.lab.rivalGoal;
    if (y === undefined) return;
    const { x, length } = match.game.paddles.right;
    const radius = match.game.rules.paddleWidth / 2;
    const spine = length / 2 - radius;
    lines.setColour(theme.colours.right, 0.3).capsule({ x, y: y - spine }, { x, y: y + spine }, radius);
    lines.setColour(theme.colours.right).box({ x: x + 2.5 * radius, y }, 2 * radius, 3);
  }
}
