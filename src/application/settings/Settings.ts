import { Repository } from '../../domain/shared/index.ts';
import type { Display } from '../display/Display.ts';
import { DEFAULT_KEYMAP, type Keymap } from '../input/keymap.ts';
import type { Notices } from '../notices/Notices.ts';
import { StoredValue } from '../storage/StoredValue.ts';

export const THEMES = ['modern', '1972', 'contrast'] as const;
export const MOTIONS = ['system', 'full', 'reduced'] as const;
export const PACES = [0.5, 0.7, 0.85, 1] as const;
export const PADDLE_SIZES = [1, 1.5, 2] as const;

export interface SettingValues {
  readonly theme: (typeof THEMES)[number];
  readonly motion: (typeof MOTIONS)[number];
  /** From 0 to 100. */
  readonly volume: number;
  readonly isMuted: boolean;
  /** Game seconds to a real second. */
  readonly pace: (typeof PACES)[number];
  /** Player 1 is whoever plays alone, or the left of two. */
  readonly paddleSize1: (typeof PADDLE_SIZES)[number];
  readonly paddleSize2: (typeof PADDLE_SIZES)[number];
  readonly isEyesFree: boolean;
  readonly keymap: Keymap;
}

export abstract class SettingsRepository extends Repository<SettingValues> {}

/** The player's theme, sound, assists and controls. */
export class Settings extends StoredValue<SettingValues> {
  constructor(
    repository: SettingsRepository,
    notices: Notices,
    private readonly display: Display,
  ) {
    const defaults: SettingValues = {
      theme: display.prefersContrast ? 'contrast' : 'modern',
      motion: 'system',
      volume: 70,
      isMuted: false,
      pace: 1,
      paddleSize1: 1,
      paddleSize2: 1,
      isEyesFree: false,
      keymap: DEFAULT_KEYMAP,
    };
    super(repository, defaults, notices);
  }

  get isMotionReduced(): boolean {
    return this.value.motion === 'system' ? this.display.prefersReducedMotion : this.value.motion === 'reduced';
  }

  set(values: Partial<SettingValues>): void {
    void this.change((settings) => ({ ...settings, ...values }));
  }

  /** Leaves the controls, which have a reset of their own. */
  reset(): void {
    void this.change(({ keymap }) => ({ ...this.defaults, keymap }));
  }
}
