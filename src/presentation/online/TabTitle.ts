import { inject, injectable } from 'inversify';
import type { Guest } from '../../application/online/client/Guest.ts';
import { Online } from '../../application/online/client/Online.ts';
import { Visibility } from '../../application/online/client/Visibility.ts';
import { opposite } from '../../domain/geometry/Side.ts';
import { playerNameOf } from './playerNameOf.ts';

/** While the tab is hidden, its title tells a player that they are being waited for. */
@injectable()
export class TabTitle {
  constructor(@inject(Online) online: Online, @inject(Visibility) visibility: Visibility) {
    const usual = document.title;
    const update = (): void => {
      const call = visibility.isHidden && online.guest && callFor(online.guest);
      const title = call ? `${call} · ${usual}` : usual;
      if (title !== document.title) document.title = title;
    };
    online.changed.connect(update);
    visibility.changed.connect(update);
  }
}

function callFor(guest: Guest): string | undefined {
  const { room, farewell } = guest;
  if (!room?.you || farewell) return undefined;
  if (room.isPlaying) {
    const seconds = guest.secondsLeftFor(room.you);
    return seconds === undefined ? 'Come back' : `Come back in ${seconds} s`;
  }

  const side = opposite(room.you);
  const rival = room.seats[side];
  if (!rival || (room.playedAs && !rival.isReady)) return undefined;
  return `${playerNameOf(side, rival.name)} ${rival.isReady ? 'is ready' : 'has joined'}`;
}
