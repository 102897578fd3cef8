import * as v from 'valibot';
import type { Display } from '../display/Display.ts';
import type { Notices } from '../notices/Notices.ts';
import { JsonFormat } from '../storage/JsonFormat.ts';
import type { KeyValueStore } from '../storage/KeyValueStore.ts';
import { StoredValue } from '../storage/StoredValue.ts';
import { BINDINGS, DEFAULT_KEYMAP, MAX_CONTROLS } from './keymap.ts';

export const THEMES = ['modern', '1972', 'contrast'] as const;
export const MOTIONS = ['system', 'full', 'reduced'] as const;
export const PACES = [0.5, 0.7, 0.85, 1] as const;
export const PADDLE_SIZES = [1, 1.5, 2] as const;

const Controls = v.pipe(v.array(v.pipe(v.string(), v.maxLength(40))), v.maxLength(MAX_CONTROLS), v.readonly());

const Schema = v.object({
  theme: v.picklist(THEMES),
  motion: v.picklist(MOTIONS),
  volume: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  isMuted: v.boolean(),
  /** Game seconds to a real second. */
  pace: v.picklist(PACES),
  /** Player 1 is whoever plays alone, or the left of two. */
  paddleSize1: v.picklist(PADDLE_SIZES),
  paddleSize2: v.picklist(PADDLE_SIZES),
  isEyesFree: v.boolean(),
  keymap: v.object(v.entriesFromList(BINDINGS, Controls)),
});

export type SettingValues = Readonly<v.InferOutput<typeof Schema>>;

export class Settings extends StoredValue<SettingValues> {
  constructor(
    store: KeyValueStore,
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
    super(new JsonFormat('settings', 1, Schema, defaults), store, notices);
  }

  get isMotionReduced(): boolean {
    return this.value.motion === 'system' ? this.display.prefersReducedMotion : this.value.motion === 'reduced';
  }

  /** All but the controls, which have a reset of their own. */
  reset(): void {
    void this.change(({ keymap }) => ({ ...this.format.defaults, keymap }));
  }

  set(values: Partial<SettingValues>): void {
    void this.change((settings) => ({ ...settings, ...values }));
  }
}
