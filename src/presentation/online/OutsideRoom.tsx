import type { JSX } from 'preact';
import type { Guest } from '../../application/online/client/Guest.ts';
import { isTemporary } from '../../application/online/client/isTemporary.ts';
import type { Online } from '../../application/online/client/Online.ts';
import { SIDES } from '../../domain/geometry/Side.ts';
import { Button } from '../parts/Button.tsx';
import { Panel } from '../parts/Panel.tsx';
import { FAREWELLS } from './farewells.ts';

interface Props {
  readonly online: Online;
  readonly onReload: () => void;
  readonly onBack: () => void;
}

/** On the way into a room, or out of it with the reason. */
export function OutsideRoom({ online, onReload, onBack }: Props): JSX.Element {
  const { guest } = online;
  const { farewell, room } = guest ?? {};
  const shouldReload = farewell === 'version' || farewell === 'misbehaved';
  const isReplaced = farewell === 'replaced';
  const canTryAgain = farewell !== undefined && isTemporary(farewell);
  const hasFreeSeat = room && SIDES.some((side) => !room.seats[side]);
  const reason = guest && reasonFor(guest);
  return (
    <Panel
      key={farewell ?? 'joining'}
      class={farewell ? '' : 'waiting'}
      heading={farewell ? 'Play online' : 'Joining…'}
    >
      {reason && (
        <p class="aside" role="alert">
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
          <Button primary onClick={() => online.tryAgain()}>
            Try again
          </Button>
        )}
        {isReplaced && (
          <Button primary onClick={() => online.rejoin()}>
            Play here
          </Button>
        )}
        {isReplaced && hasFreeSeat && (
          <Button onClick={() => online.rejoin({ asSecondPlayer: true })}>Take the other seat</Button>
        )}
        <Button primary={(!shouldReload && !isReplaced && !canTryAgain) || undefined} onClick={onBack}>
          Back
        </Button>
      </div>
    </Panel>
  );
}

function reasonFor({ farewell, room, isSilent }: Guest): string | undefined {
  if (!farewell) return isSilent ? 'The room has not answered yet. Still trying…' : undefined;
  if (farewell === 'closed' && room?.isClosing) return 'The server is stopping, so this room has closed.';
  if (!room || (farewell !== 'unreachable' && farewell !== 'gone')) return FAREWELLS[farewell];
  if (!room.isPlaying) return FAREWELLS.lost;
  return `${FAREWELLS.lost} If the server went down, the match has no result. If not, it ended too long ago for its result to be kept.`;
}
