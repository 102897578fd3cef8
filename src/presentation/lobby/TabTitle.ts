import { effect } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import { OnlineSession } from '../../application/lobby/client/OnlineSession.ts';
import type { RoomClient } from '../../application/lobby/client/RoomClient.ts';
import { Visibility } from '../../application/lobby/client/Visibility.ts';
import { opposite } from '../../domain/shared/index.ts';
import { playerNameOf } from './playerNameOf.ts';

/** While the tab is hidden, its title tells a player that they are being waited for. */
@injectable()
export class TabTitle {
  constructor(@inject(OnlineSession) online: OnlineSession, @inject(Visibility) visibility: Visibility) {
    const usual = document.title;
    const update = (): void => {
      const { client } = online;
      const call = visibility.isHidden && client && callFor(client);
      const title = call ? `${call} · ${usual}` : usual;
      if (title !== document.title) document.title = title;
    };
    effect(update);
    visibility.changed.connect(update);
  }
}

function callFor(client: RoomClient): string | undefined {
  const { room, disconnectReason } = client;
  if (!room?.you || disconnectReason) return undefined;
  if (room.isPlaying) {
    const seconds = client.secondsLeftFor(room.you);
    return seconds === undefined ? 'Come back' : `Come back in ${seconds} s`;
  }

  const side = opposite(room.you);
  const rival = room.seats[side];
  if (!rival || (room.playedAs && !rival.isReady)) return undefined;
  return `${playerNameOf(side, rival.name)} ${rival.isReady ? 'is ready' : 'has joined'}`;
}
