import * as v from 'valibot';
import { BINDINGS, MAX_CONTROLS } from '../../../application/input/keymap.ts';
import type { SavedSetup } from '../../../application/settings/LastSetup.ts';
import { MOTIONS, PACES, PADDLE_SIZES, THEMES, type SettingValues } from '../../../application/settings/Settings.ts';
import { TARGETS } from '../../../application/setup/MatchSetup.ts';
import { PRESET_NAMES } from '../../../domain/game/index.ts';
import { CPU_SEATS, SEATS } from '../../../domain/opponent/index.ts';
import type { JsonFormat } from '../JsonFormat.ts';
import { decodeControl, encodeControl } from './controlCodec.ts';

const Controls = v.pipe(
  v.array(v.pipe(v.string(), v.maxLength(40), v.transform(decodeControl))),
  v.maxLength(MAX_CONTROLS),
);

export const settingsFormat: JsonFormat<SettingValues> = {
  name: 'settings',
  schema: v.object({
    theme: v.picklist(THEMES),
    motion: v.picklist(MOTIONS),
    volume: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
    isMuted: v.boolean(),
    pace: v.picklist(PACES),
    paddleSize1: v.picklist(PADDLE_SIZES),
    paddleSize2: v.picklist(PADDLE_SIZES),
    isEyesFree: v.boolean(),
    keymap: v.object(v.entriesFromList(BINDINGS, Controls)),
  }),
  toData: (settings) => ({
    ...settings,
    keymap: Object.fromEntries(BINDINGS.map((binding) => [binding, settings.keymap[binding].map(encodeControl)])),
  }),
};

export const lastSetupFormat: JsonFormat<SavedSetup> = {
  name: 'match options',
  schema: v.object({
    left: v.picklist(SEATS),
    right: v.picklist(SEATS),
    rules: v.picklist(PRESET_NAMES),
    target: v.picklist(TARGETS),
    arena: v.optional(v.string()),
    rival: v.picklist(CPU_SEATS),
  }),
};

export const coachOfferFormat = {
  name: 'welcome',
  schema: v.object({ wasOffered: v.boolean() }),
};
