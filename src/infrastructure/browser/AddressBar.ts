import { inject, injectable } from 'inversify';
import { Features } from '../../application/screens/Features.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';

/** Once the player has left what a link opened, a reload should not open it again. */
@injectable()
export class AddressBar {
  constructor(@inject(ScreenFlow) screens: ScreenFlow, @inject(Features) features: Features) {
    // Only a replay is linked to by a fragment.
    const fetchReplays = (): void => void (location.hash && features.add('replays'));
    addEventListener('hashchange', fetchReplays);
    fetchReplays();

    screens.changed.connect((_, to) => {
      if (to === 'title') history.replaceState(null, '', location.pathname);
      if (to === 'match' && location.hash) history.replaceState(null, '', location.pathname + location.search);
    });
  }
}
