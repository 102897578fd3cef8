import { arenaOf } from '../../../domain/arena/index.ts';
import type { OnlineGameFactory } from '../../../domain/lobby/index.ts';
import { Recording } from '../../../domain/replay/index.ts';
import { opposite, perSide } from '../../../domain/shared/index.ts';
import { unpackIntents } from '../../../infrastructure/codecs/wireMessages.ts';
import type { ReplayMessage } from '../messages.ts';

export function recordingOf(
  { terms, seed, result, packedIntents }: ReplayMessage,
  games: OnlineGameFactory,
): Recording {
  const game = games.create(terms, seed);
  const players = perSide((side) => result.names[side] || 'human');
  const online = { forfeitedBy: result.how === 'forfeit' ? opposite(result.winner) : undefined };
  return new Recording(game.rules, seed, players, arenaOf(game), unpackIntents(packedIntents), { online });
}
