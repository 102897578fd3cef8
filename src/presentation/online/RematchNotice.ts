import { inject, injectable } from 'inversify';
import type { Guest } from '../../application/online/client/Guest.ts';
import { Online } from '../../application/online/client/Online.ts';
import { Notices } from '../../application/screens/Notices.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { opposite } from '../../domain/geometry/Side.ts';
import { playerNameOf } from './playerNameOf.ts';

/** Tells a player who is watching the replay that their rival is waiting in the room. */
@injectable()
export class RematchNotice {
  constructor(
    @inject(Online) online: Online,
    @inject(ScreenFlow) screens: ScreenFlow,
    @inject(Notices) notices: Notices,
  ) {
    let posted: string | undefined;
    const update = (): void => {
      const text = screens.current === 'replay' && online.guest ? requestTo(online.guest) : undefined;
      if (text === posted) return;
      const outdated = notices.shown.find((notice) => notice.text === posted);
      posted = text;
      if (outdated) notices.dismiss(outdated);
      if (text) notices.post(text);
    };
    online.changed.connect(update);
    screens.changed.connect(update);
  }
}

function requestTo({ room, farewell }: Guest): string | undefined {
  if (!room?.you || farewell) return undefined;
  const side = opposite(room.you);
  const rival = room.seats[side];
  if (!rival?.isReady) return undefined;
  return `${playerNameOf(side, rival.name)} ${room.playedAs ? 'wants a rematch' : 'is ready'}. Go back to the room to play.`;
}
