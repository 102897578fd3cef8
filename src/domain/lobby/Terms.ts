import type { ArenaName } from '../arena/index.ts';
import type { PresetName } from '../game/index.ts';

/** What the host chooses for the next match. */
export interface Terms {
  readonly rules: PresetName;
  readonly target: number;
  /** Undefined for the plain court. */
  readonly arena?: ArenaName;
}

export const DEFAULT_TERMS: Terms = { rules: 'modern', target: 11 };
