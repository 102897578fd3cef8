import { inject, injectable } from 'inversify';
import { Features } from '../../application/navigation/Features.ts';
import { Router } from '../../application/navigation/Router.ts';

/** Once the player has left what a link opened, a reload should not open it again. */
@injectable()
export class AddressBar {
  constructor(@inject(Router) router: Router, @inject(Features) features: Features) {
    // Only a replay is linked to by a fragment.
    const fetchReplays = (): void => void (location.hash && features.add('replays'));
    addEventListener('hashchange', fetchReplays);
    fetchReplays();

    router.changed.connect((_, to) => {
      if (to === 'title') history.replaceState(null, '', location.pathname);
      if (to === 'match' && location.hash) history.replaceState(null, '', location.pathname + location.search);
    });
  }
}
