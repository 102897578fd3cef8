import { inflateSync } from 'fflate';
import { toUint8Array } from 'js-base64';
import { perSide } from '../../../domain/geometry/Side.ts';
import { Recording } from '../../replay/Recording.ts';
import { gameFor, type ArenaNamed } from '../protocol/gameFor.ts';
import type { FinalIntents, WholeMatch } from '../protocol/messages.ts';
import { fromServer } from '../protocol/wire.ts';

export function recordingOf(
  { terms, seed, names, forfeitedBy, packed }: WholeMatch,
  arenaNamed: ArenaNamed,
): Recording {
  const final = fromServer(inflateSync(toUint8Array(packed))) as FinalIntents;
  const { rules, arena } = gameFor(terms, seed, arenaNamed);
  const players = perSide((side) => names[side] || 'human');
  const intents = perSide((side) => [...final[side]]);
  const recording = new Recording(rules, seed, players, arena, intents);
  recording.online = { forfeitedBy };
  return recording;
}
