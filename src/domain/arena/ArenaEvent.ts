import type { Position, Side } from '../shared/index.ts';
import type { PowerName } from './powers/PowerName.ts';

/** What can happen only in an arena. */
export type ArenaEvent =
  | { readonly type: 'bump'; readonly at: Position }
  | { readonly type: 'boost'; readonly at: Position }
  | { readonly type: 'portal'; readonly at: Position; readonly exit: Position }
  | { readonly type: 'spawn'; readonly power: PowerName; readonly at: Position }
  | { readonly type: 'collect'; readonly power: PowerName; readonly side: Side; readonly at: Position }
  | { readonly type: 'use'; readonly power: PowerName; readonly side: Side; readonly at: Position }
  | { readonly type: 'expire'; readonly power: PowerName; readonly side: Side };

declare module '../game/GameEvent.ts' {
  interface CourtEvents {
    readonly arena: ArenaEvent;
  }
}
