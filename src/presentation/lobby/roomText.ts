import { isTemporary } from '../../application/lobby/messages.ts';
import type { RoomClient } from '../../application/lobby/RoomClient.ts';
import { MAX_IDLE_MS, type RoomResult, type RoomView, type SeatView } from '../../domain/lobby/index.ts';
import { opposite, SIDES, type Side } from '../../domain/shared/index.ts';
import { SIDE_NUMBERS } from '../text/names.ts';
import { DISCONNECT_MESSAGES } from './disconnectMessages.ts';

const NO_WINNER_REASONS: Record<RoomResult['how'], string | undefined> = {
  played: undefined,
  forfeit: undefined,
  abandoned: 'Neither player stayed, so the match was called off.',
  neverStarted: 'A player left or was away at the start, so the match was called off.',
  tooLong: 'A match is called off after 30 minutes.',
};

export function headingOf({ result, you, isQuick, playedAs }: RoomView): string {
  if (!result) return you ? (isQuick ? 'Quick match' : 'Play a friend') : 'Watching';
  const { how, winner, names } = result;
  if (!winner) return how === 'tooLong' ? 'Time is up' : 'No result';
  const heading = winner === playedAs ? 'You win' : `${playerNameOf(winner, names[winner])} wins`;
  return how === 'forfeit' ? `${heading} by forfeit` : heading;
}

/** Explains a result that the heading and the score do not. */
export function explanationOf({ result, playedAs }: RoomView): string | undefined {
  const hasForfeited = result?.how === 'forfeit' && playedAs !== undefined && playedAs !== result.winner;
  return hasForfeited ? 'You forfeited this match.' : result && NO_WINNER_REASONS[result.how];
}

/** Why no match is starting, where the seats do not show it. */
export function waitingReasonOf(room: RoomView, { disconnectReason }: RoomClient): string | undefined {
  if (room.isClosing) return 'The server is stopping, so there can be no more matches here.';
  if (disconnectReason) return isTemporary(disconnectReason) ? DISCONNECT_MESSAGES.lost : DISCONNECT_MESSAGES.closed;
  if (room.isPlaying) return 'Another match has started here since.';
  if (!room.you) {
    const isSeatUnused = SIDES.some((side) => room.seats[side]?.isAway);
    return isSeatUnused ? 'A player is away. If they stay away, a spectator gets their seat.' : undefined;
  }

  const rival = room.seats[opposite(room.you)];
  if (room.isQuick && !room.result) return quickMatchWaitingReason(room.seats[room.you]!, rival);
  if (!rival) return room.playedAs && 'Your rival has left.';
  return rival.isAway && room.seats[room.you]?.isReady ? 'The match cannot start while your rival is away.' : undefined;
}

function quickMatchWaitingReason(own: SeatView, rival: SeatView | undefined): string | undefined {
  if (!rival) return own.isIdle ? 'Your rival has gone. Press Ready to be paired again.' : undefined;
  if (rival.isReady && !rival.isAway) return undefined;
  if (rival.isIdle) return `Your rival is ${rival.isAway ? 'away' : 'still not ready'}. You can wait, or find another.`;
  return `If your rival is not here and ready within ${MAX_IDLE_MS / 1000} seconds, you can find another.`;
}

export function playerNameOf(side: Side, name: string): string {
  return name || `Player ${SIDE_NUMBERS[side]}`;
}
