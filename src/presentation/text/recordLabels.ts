import type { RecordKind } from '../../domain/career/index.ts';
import { presets, type PresetName } from '../../domain/game/index.ts';

interface RecordLabel {
  readonly name: string;
  /** The figure as a player reads it. */
  readonly format: (figure: number, rules: PresetName) => [amount: number, unit: string];
  /** The table of records leaves out a unit that is obvious. */
  readonly isCount?: boolean;
}

const TENNIS_COURT_METRES = 23.77;

/** How the result screen and the records screen show each kind of record. */
export const RECORD_LABELS: Record<RecordKind, RecordLabel> = {
  longestRally: { name: 'Longest rally', format: (hits) => [hits, hits === 1 ? 'hit' : 'hits'], isCount: true },
  topSpeed: { name: 'Top speed', format: (speed, rules) => [inKilometresAnHour(speed, rules), 'km/h'] },
};

/** As if the court were as long as a tennis court. */
function inKilometresAnHour(speed: number, rules: PresetName): number {
  return Math.round((speed / presets[rules].court.width) * TENNIS_COURT_METRES * 3.6);
}
