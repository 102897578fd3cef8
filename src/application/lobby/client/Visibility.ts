import type { Signal } from '../../../domain/shared/index.ts';

/** Whether the player can see the game's tab. */
export abstract class Visibility {
  abstract readonly isHidden: boolean;
  abstract readonly changed: Signal;
}
