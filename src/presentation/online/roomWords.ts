import type { Guest } from '../../application/online/client/Guest.ts';
import type { Result, RoomView } from '../../application/online/protocol/messages.ts';
import { opposite } from '../../domain/geometry/Side.ts';
import { FAREWELLS } from './farewells.ts';
import { playerNameOf } from './playerNameOf.ts';

const WHY_NO_WINNER: Partial<Record<Result['how'], string>> = {
  abandoned: 'Neither player stayed, so the match was called off.',
  neverStarted: 'A player was away from the start, so the match was called off.',
  tooLong: 'A match is called off after 30 minutes.',
};

export function headingOf({ result, you, isQuick, playedAs }: RoomView): string {
  if (!result) return you ? (isQuick ? 'Quick match' : 'Play a friend') : 'Watching';
  const { how, winner, names } = result;
  if (!winner) return how === 'tooLong' ? 'Time is up' : 'No result';
  const verdict = winner === playedAs ? 'You win' : `${playerNameOf(winner, names[winner])} wins`;
  return how === 'forfeit' ? `${verdict} by forfeit` : verdict;
}

/** What the heading and the score leave unsaid. */
export function explanationOf({ result, playedAs }: RoomView): string | undefined {
  const hasForfeited = result?.how === 'forfeit' && playedAs !== undefined && playedAs !== result.winner;
  return hasForfeited ? 'You forfeited this match.' : result && WHY_NO_WINNER[result.how];
}

/** Why no match is starting, where the seats do not show it. */
export function obstacleIn(room: RoomView, { farewell }: Guest): string | undefined {
  if (room.isClosing) return 'The server is stopping, so there can be no more matches here.';
  if (farewell) return farewell === 'unreachable' ? FAREWELLS.lost : FAREWELLS.closed;
  if (room.isPlaying) return 'Another match has started here since.';
  if (!room.you) return undefined;

  const rival = room.seats[opposite(room.you)];
  if (!rival) return room.playedAs && 'Your rival has left.';
  return rival.isAway && room.seats[room.you]?.isReady ? 'The match cannot start while your rival is away.' : undefined;
}
