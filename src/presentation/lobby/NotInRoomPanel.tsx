import type { JSX } from 'preact';
import type { Lobby } from '../../application/lobby/Lobby.ts';
import { isTemporary } from '../../application/lobby/messages.ts';
import type { RoomClient } from '../../application/lobby/RoomClient.ts';
import { SIDES } from '../../domain/shared/index.ts';
import { Button } from '../components/Button.tsx';
import { Panel } from '../components/Panel.tsx';
import { DISCONNECT_MESSAGES } from './disconnectMessages.ts';

interface Props {
  readonly lobby: Lobby;
  readonly onReload: () => void;
  readonly onBack: () => void;
}

/** Shown while the player is joining a room, or with the reason why they are no longer in it. */
export function NotInRoomPanel({ lobby, onReload, onBack }: Props): JSX.Element {
  const { client } = lobby;
  const { disconnectReason, room } = client ?? {};
  const shouldReload = disconnectReason === 'version' || disconnectReason === 'misbehaved';
  const isReplaced = disconnectReason === 'replaced';
  const canTryAgain = disconnectReason !== undefined && isTemporary(disconnectReason);
  const hasFreeSeat = room && SIDES.some((side) => !room.seats[side]);
  const reason = client && reasonFor(client);
  return (
    <Panel
      key={disconnectReason ?? 'joining'}
      class={disconnectReason ? '' : 'loading'}
      heading={disconnectReason ? 'Play online' : 'Joining…'}
    >
      {reason && (
        <p class="note" role="alert">
          {reason}
        </p>
      )}
      <div class="menu">
        {shouldReload && (
          <Button primary onClick={onReload}>
            Reload
          </Button>
        )}
        {canTryAgain && (
          <Button primary onClick={() => lobby.rejoin()}>
            Try again
          </Button>
        )}
        {isReplaced && (
          <Button primary onClick={() => lobby.rejoin('take')}>
            Play here
          </Button>
        )}
        {isReplaced && hasFreeSeat && <Button onClick={() => lobby.rejoin('leave')}>Take the other seat</Button>}
        <Button primary={(!shouldReload && !isReplaced && !canTryAgain) || undefined} onClick={onBack}>
          Back
        </Button>
      </div>
    </Panel>
  );
}

function reasonFor({ disconnectReason, room, connection }: RoomClient): string | undefined {
  if (!disconnectReason) return connection.isSilent ? 'The room has not answered yet. Still trying…' : undefined;
  if (disconnectReason === 'closed' && room?.isClosing) return 'The server is stopping, so this room has closed.';
  if (!room || (disconnectReason !== 'unreachable' && disconnectReason !== 'gone'))
    return DISCONNECT_MESSAGES[disconnectReason];
  if (!room.isPlaying) return DISCONNECT_MESSAGES.lost;
  return `${DISCONNECT_MESSAGES.lost} If the server went down, the match has no result. If not, it ended too long ago for its result to be kept.`;
}
