import type { GameEvent, HitEvent } from '../game/index.ts';
import type { Seat } from '../opponent/index.ts';
import type { PerSide } from '../shared/index.ts';

/** All that has happened in a match so far, and who is playing it. */
export interface MatchHistory {
  readonly seats: PerSide<Seat | 'remote'>;
  readonly events: readonly GameEvent[];
}

/**
 * Every kind of record, and how a match is measured for it. Higher is better, and 0 means none.
 * To add a kind, add a line here. The compiler then asks for its label, and the screens and storage follow.
 */
const MEASURES = {
  longestRally: (match) => highest(hitsIn(match).map(({ rally }) => rally)),
  /** Of the fastest return, in court units a second. */
  topSpeed: (match) => highest(hitsIn(match).map(({ velocity }) => velocity.speed)),
} satisfies Record<string, (match: MatchHistory) => number>;

export type RecordKind = keyof typeof MEASURES;

export const RECORD_KINDS = Object.keys(MEASURES) as readonly RecordKind[];

/** Value object: a figure for each kind of record, from one match or from a whole career. */
export type Highlights = Readonly<Record<RecordKind, number>>;

export const NO_HIGHLIGHTS = perKind(() => 0);

export function highlightsOf(match: MatchHistory): Highlights {
  return perKind((kind) => MEASURES[kind](match));
}

export function bestOf(one: Highlights, other: Highlights): Highlights {
  return perKind((kind) => Math.max(one[kind], other[kind]));
}

function perKind(figureFor: (kind: RecordKind) => number): Highlights {
  return Object.fromEntries(RECORD_KINDS.map((kind) => [kind, figureFor(kind)])) as Highlights;
}

function hitsIn({ events }: MatchHistory): HitEvent[] {
  return events.filter((event) => event.type === 'hit');
}

function highest(figures: readonly number[]): number {
  return figures.reduce((best, figure) => Math.max(best, figure), 0);
}
