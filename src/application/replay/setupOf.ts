import { PRESET_NAMES, presets } from '../../domain/game/index.ts';
import { SEATS, type Seat } from '../../domain/opponent/index.ts';
import type { Recording } from '../../domain/replay/index.ts';
import { perSide } from '../../domain/shared/index.ts';
import type { MatchSetup } from '../setup/MatchSetup.ts';

/** A bot does not come with its replay, so a CPU takes its seat in a match that goes on from one. */
const STAND_IN: Seat = 'cpu-3';

/** The setup nearest to a recording's, which may have had rules and players of its own. */
export function setupOf({ rules, players, arena }: Recording): MatchSetup {
  const preset = PRESET_NAMES.find((name) => presets[name].returns.style === rules.returns.style)!;
  const seats = perSide((side) => SEATS.find((seat) => seat === players[side]) ?? STAND_IN);
  return { ...seats, rules: preset, target: rules.target, arena: arena && 'recorded' };
}
