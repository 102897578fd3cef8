import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Lobby } from '../../application/lobby/Lobby.ts';
import { isTemporary, type DisconnectReason } from '../../application/lobby/messages.ts';
import type { RoomClient } from '../../application/lobby/RoomClient.ts';
import { SIDES } from '../../domain/shared/index.ts';
import { BackButton, Button } from '../components/Button.tsx';
import { PageContext } from '../components/PageContext.ts';
import { Panel } from '../components/Panel.tsx';
import { DISCONNECT_MESSAGES } from './disconnectMessages.ts';

type Recovery = { label: string; act: () => void };

/** Shown while the player is joining a room, or with the reason why they are no longer in it. */
export function NotInRoomPanel({ lobby }: { readonly lobby: Lobby }): JSX.Element {
  const { updates } = useContext(PageContext);
  const { client } = lobby;
  const { disconnectReason, room } = client ?? {};
  const recovery = disconnectReason && recoveryFor(disconnectReason, lobby, () => updates.apply());
  const hasFreeSeat = room && SIDES.some((side) => !room.seats[side]);
  const reason = client && reasonFor(client);
  return (
    <Panel
      isDialog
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
        {recovery && (
          <Button primary onClick={recovery.act}>
            {recovery.label}
          </Button>
        )}
        {disconnectReason === 'replaced' && hasFreeSeat && (
          <Button onClick={() => lobby.rejoin('leave')}>Take the other seat</Button>
        )}
        <BackButton primary={!recovery} />
      </div>
    </Panel>
  );
}

function recoveryFor(reason: DisconnectReason, lobby: Lobby, reload: () => void): Recovery | undefined {
  if (reason === 'version' || reason === 'misbehaved') return { label: 'Reload', act: reload };
  if (reason === 'replaced') return { label: 'Play here', act: () => lobby.rejoin('take') };
  return isTemporary(reason) ? { label: 'Try again', act: () => lobby.rejoin() } : undefined;
}

function reasonFor({ disconnectReason, room, connection }: RoomClient): string | undefined {
  if (!disconnectReason) return connection.isSilent.value ? 'The room has not answered yet. Still trying…' : undefined;
  if (disconnectReason === 'closed' && room?.isClosing) return 'The server is stopping, so this room has closed.';
  if (!room || (disconnectReason !== 'unreachable' && disconnectReason !== 'gone'))
    return DISCONNECT_MESSAGES[disconnectReason];
  if (!room.isPlaying) return DISCONNECT_MESSAGES.lost;
  return `${DISCONNECT_MESSAGES.lost} If the server went down, the match has no result. If not, it ended too long ago for its result to be kept.`;
}
