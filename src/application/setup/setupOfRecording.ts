import { SEATS, type Seat } from '../../domain/opponent/index.ts';
import type { Recording } from '../../domain/replay/index.ts';
import { perSide } from '../../domain/shared/index.ts';
import { DEFAULT_SETUP, type MatchSetup } from './MatchSetup.ts';

/** A replay does not include a bot's code, so this CPU takes a bot's seat when the match is taken over. */
const SUBSTITUTE: Seat = 'cpu-3';

/** A setup must name a preset, so custom rules get the default one. The match still uses the recording's rules. */
export function setupOfRecording({ preset = DEFAULT_SETUP.rules, rules, players }: Recording): MatchSetup {
  const seats = perSide((side) => SEATS.find((seat) => seat === players[side]) ?? SUBSTITUTE);
  return { ...seats, rules: preset, target: rules.target };
}
