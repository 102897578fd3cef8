import { inject, injectable } from 'inversify';
import { isSeekingRival } from '../../application/lobby/client/isSeekingRival.ts';
import { OnlineSession } from '../../application/lobby/client/OnlineSession.ts';
import { readLink } from '../../application/navigation/readLink.ts';
import { Router } from '../../application/navigation/Router.ts';

/** Opens the room that the address bar names, and then keeps the address bar as its invitation. */
@injectable()
export class RoomLinks {
  constructor(@inject(OnlineSession) online: OnlineSession, @inject(Router) router: Router) {
    online.changed.connect(() => {
      const { client } = online;
      const namesRoom = new URLSearchParams(location.search).has('room');
      // Until a stranger comes, a quick match has no room to go back to.
      const invitation = client?.room && `?room=${isSeekingRival(client.room) ? 'quick' : client.code}`;
      const search = namesRoom && !router.cameBy('room') ? '' : invitation;
      if (search !== undefined && search !== location.search)
        history.replaceState(null, '', location.pathname + search);
    });

    const link = readLink(new URLSearchParams(location.search));
    if (link.to === 'room' && router.current === 'room') online.enter(link.room);
  }
}
