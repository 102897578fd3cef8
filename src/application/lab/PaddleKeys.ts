import type { KeyboardEvent } from '../../domain/keyboard/KeyboardEvent.ts';
import type { Humans } from '../controls/Humans.ts';
import type { Workbench } from './Workbench.ts';

/** Picks out the key events that steer the lab's paddle. */
export class PaddleKeys {
  constructor(
    private readonly bench: Workbench,
    private readonly humans: Humans,
  ) {}

  includes({ key, isRepeat }: KeyboardEvent): boolean {
    if (isRepeat || !this.bench.isOpen) return false;
    const { setup } = this.bench.match;
    return (['up', 'down'] as const).some((move) => this.humans.controlsThat(move, 'left', setup).includes(key));
  }
}
