import type { Position, Side, Velocity } from '../shared/index.ts';
import type { ScoreEvent } from './ScoreEvent.ts';

/** Everything that can happen in a match. */
export type GameEvent =
  | { readonly type: 'serve'; readonly velocity: Velocity }
  | { readonly type: 'bounce'; readonly at: Position }
  | HitEvent
  | { readonly type: 'glance'; readonly side: Side; readonly at: Position }
  | { readonly type: 'let' }
  | ScoreEvent
  | { readonly type: 'gameOver'; readonly winner: Side }
  | CourtEvents[keyof CourtEvents];

export interface HitEvent {
  readonly type: 'hit';
  readonly side: Side;
  readonly at: Position;
  readonly velocity: Velocity;
  /** Hits since the serve, this one included. */
  readonly rally: number;
}

/** The game passes these on without reading them. The arena context adds its types by declaration merging. */
export interface CourtEvents {}
