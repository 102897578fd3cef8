import { computed } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import { Lobby } from '../../application/lobby/Lobby.ts';
import type { RoomClient } from '../../application/lobby/RoomClient.ts';
import { Visibility } from '../../application/lobby/Visibility.ts';
import { opposite } from '../../domain/shared/index.ts';
import { playerNameOf } from './playerNameOf.ts';

/** While the tab is hidden, its title tells a player that they are being waited for. */
@injectable()
export class TabTitle {
  constructor(@inject(Lobby) lobby: Lobby, @inject(Visibility) visibility: Visibility) {
    const usual = document.title;
    computed(() => visibility.isHidden && lobby.client && reminderFor(lobby.client)).subscribe((reminder) => {
      document.title = reminder ? `${reminder} · ${usual}` : usual;
    });
  }
}

function reminderFor(client: RoomClient): string | undefined {
  const { room, disconnectReason } = client;
  if (!room?.you || disconnectReason) return undefined;
  if (room.isPlaying) {
    const seconds = client.graceSecondsLeft(room.you);
    return seconds === undefined ? 'Come back' : `Come back in ${seconds} s`;
  }

  const side = opposite(room.you);
  const rival = room.seats[side];
  if (!rival || (room.playedAs && !rival.isReady)) return undefined;
  return `${playerNameOf(side, rival.name)} ${rival.isReady ? 'is ready' : 'has joined'}`;
}
