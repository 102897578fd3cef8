import { computed } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import { Lobby } from '../../application/lobby/Lobby.ts';
import type { RoomClient } from '../../application/lobby/RoomClient.ts';
import { Router } from '../../application/navigation/Router.ts';
import { Notices } from '../../application/notices/Notices.ts';
import { opposite } from '../../domain/shared/index.ts';
import { playerNameOf } from './playerNameOf.ts';

/** Tells a player who is watching the replay that their rival is waiting in the room. */
@injectable()
export class RematchNotice {
  constructor(@inject(Lobby) lobby: Lobby, @inject(Router) router: Router, @inject(Notices) notices: Notices) {
    let posted: string | undefined;
    const notice = computed(() => (router.screen === 'replay' && lobby.client ? rematchText(lobby.client) : undefined));
    notice.subscribe((text) => {
      const outdated = notices.shown.find((shown) => shown.text === posted);
      posted = text;
      if (outdated) notices.dismiss(outdated);
      if (text) notices.post(text);
    });
  }
}

function rematchText({ room, disconnectReason }: RoomClient): string | undefined {
  if (!room?.you || disconnectReason) return undefined;
  const side = opposite(room.you);
  const rival = room.seats[side];
  if (!rival?.isReady) return undefined;
  return `${playerNameOf(side, rival.name)} ${room.playedAs ? 'wants a rematch' : 'is ready'}. Go back to the room to play.`;
}
