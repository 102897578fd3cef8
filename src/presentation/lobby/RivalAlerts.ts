import { computed } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import { Lobby } from '../../application/lobby/Lobby.ts';
import type { RoomClient } from '../../application/lobby/RoomClient.ts';
import { Router } from '../../application/navigation/Router.ts';
import { Notices } from '../../application/notices/Notices.ts';
import type { SeatView } from '../../domain/lobby/index.ts';
import { opposite } from '../../domain/shared/index.ts';
import { playerNameOf } from './roomText.ts';

/** Tells a player who is looking elsewhere that their rival is waiting: in a hidden tab's title, and over a replay. */
@injectable()
export class RivalAlerts {
  constructor(@inject(Lobby) lobby: Lobby, @inject(Router) router: Router, @inject(Notices) notices: Notices) {
    const usualTitle = document.title;
    computed(() => lobby.ports.visibility.isHidden && titleAlert(lobby.client)).subscribe((alert) => {
      document.title = alert ? `${alert} · ${usualTitle}` : usualTitle;
    });

    let posted: string | undefined;
    computed(() => (router.screen === 'replay' ? replayAlert(lobby.client) : undefined)).subscribe((alert) => {
      const outdated = notices.shown.find(({ text }) => text === posted);
      posted = alert;
      if (outdated) notices.dismiss(outdated);
      if (alert) notices.post(alert);
    });
  }
}

function titleAlert(client: RoomClient | undefined): string | undefined {
  const { room, disconnectReason } = client ?? {};
  if (room?.you && room.isPlaying && !disconnectReason) {
    const seconds = client!.graceSecondsLeft(room.you);
    return seconds === undefined ? 'Come back' : `Come back in ${seconds} s`;
  }
  const rival = rivalOf(client);
  if (rival?.isReady) return `${rival.name} is ready`;
  return rival && !room?.playedAs ? `${rival.name} has joined` : undefined;
}

function replayAlert(client: RoomClient | undefined): string | undefined {
  const rival = rivalOf(client);
  if (!rival?.isReady) return undefined;
  return `${rival.name} ${client?.room?.playedAs ? 'wants a rematch' : 'is ready'}. Go back to the room to play.`;
}

function rivalOf(client: RoomClient | undefined): SeatView | undefined {
  if (!client?.room?.you || client.disconnectReason) return undefined;
  const side = opposite(client.room.you);
  const seat = client.room.seats[side];
  return seat && { ...seat, name: playerNameOf(side, seat.name) };
}
