import type { Position, Side } from '../shared/index.ts';
import type { Power } from './Power.ts';

/** What can happen only in an arena. */
export type ArenaEvent =
  | { readonly type: 'bump'; readonly at: Position }
  | { readonly type: 'boost'; readonly at: Position }
  | { readonly type: 'portal'; readonly at: Position; readonly exit: Position }
  | { readonly type: 'spawn'; readonly power: Power; readonly at: Position }
  | { readonly type: 'collect'; readonly power: Power; readonly side: Side; readonly at: Position }
  | { readonly type: 'use'; readonly power: Power; readonly side: Side; readonly at: Position }
  | { readonly type: 'expire'; readonly power: Power; readonly side: Side };
