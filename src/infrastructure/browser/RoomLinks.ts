import { inject, injectable } from 'inversify';
import { readLink } from '../../application/links/readLink.ts';
import { isSeekingRival } from '../../application/online/client/isSeekingRival.ts';
import { Online } from '../../application/online/client/Online.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';

/** Opens the room that the address bar names, and then keeps the address bar as its invitation. */
@injectable()
export class RoomLinks {
  constructor(@inject(Online) online: Online, @inject(ScreenFlow) screens: ScreenFlow) {
    online.changed.connect(() => {
      const { guest } = online;
      const namesRoom = new URLSearchParams(location.search).has('room');
      // Until a stranger comes, a quick match has no room to go back to.
      const invitation = guest?.room && `?room=${isSeekingRival(guest.room) ? 'quick' : guest.code}`;
      const search = namesRoom && !screens.cameBy('room') ? '' : invitation;
      if (search !== undefined && search !== location.search)
        history.replaceState(null, '', location.pathname + search);
    });

    const link = readLink(new URLSearchParams(location.search));
    if (link.to === 'room' && screens.current === 'room') online.enter(link.room);
  }
}
