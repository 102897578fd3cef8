import type { HumanControls } from '../../application/input/HumanControls.ts';
import type { LabSession } from '../../application/lab/LabSession.ts';
import type { KeyboardEvent } from '../../domain/game/index.ts';

/** Picks out the key events that steer the lab's paddle. */
export class PaddleKeys {
  constructor(
    private readonly lab: LabSession,
    private readonly humans: HumanControls,
  ) {}

  includes({ key, isRepeat }: KeyboardEvent): boolean {
    if (isRepeat || !this.lab.isOpen) return false;
    const { setup } = this.lab.match;
    return (['up', 'down'] as const).some((move) => this.humans.controlsThat(move, 'left', setup).includes(key));
  }
}
