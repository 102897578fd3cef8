import type { JSX } from 'preact';
import type { Lobby } from '../../application/lobby/Lobby.ts';
import { MAX_NICKNAME_LENGTH, type RoomView } from '../../domain/lobby/index.ts';
import { SIDES } from '../../domain/shared/index.ts';
import { playerNameOf } from './roomText.ts';

/** Who has each seat, and whether they are ready. The player's own name can be edited. */
export function SeatList({ room, lobby }: { readonly room: RoomView; readonly lobby: Lobby }): JSX.Element {
  const emptyText = room.isQuick && !room.result ? 'Looking for someone…' : 'Empty seat';

  return (
    <ul class="seats" aria-live="polite">
      {SIDES.map((side) => {
        const seat = room.seats[side];
        const state = seat?.isAway ? 'Away' : seat?.isReady ? 'Ready' : 'Not ready';
        return (
          <li key={side} class={side}>
            {side === room.you ? (
              <input
                class="text-input"
                type="text"
                aria-label="Your name"
                placeholder="Your name"
                maxLength={MAX_NICKNAME_LENGTH}
                value={lobby.nickname.value}
                onInput={(event) => lobby.rename(event.currentTarget.value)}
              />
            ) : (
              <bdi>{seat ? playerNameOf(side, seat.name) : emptyText}</bdi>
            )}{' '}
            {seat && <span class={state === 'Ready' ? 'caption badge' : 'caption'}>{state}</span>}
          </li>
        );
      })}
    </ul>
  );
}
