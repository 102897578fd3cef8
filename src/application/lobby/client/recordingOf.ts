import { inflateSync } from 'fflate';
import { toUint8Array } from 'js-base64';
import { Recording } from '../../../domain/replay/index.ts';
import { perSide } from '../../../domain/shared/index.ts';
import { fromServer } from '../../../infrastructure/codecs/wireMessages.ts';
import { gameFor, type ArenaNamed } from '../protocol/gameFor.ts';
import type { FinalIntents, WholeMatch } from '../protocol/messages.ts';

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
