import { inject, injectable } from 'inversify';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';

/** Once the player has left what a link opened, a reload should not open it again. */
@injectable()
export class AddressBar {
  constructor(@inject(ScreenFlow) screens: ScreenFlow) {
    screens.changed.connect((_, to) => {
      if (to === 'title') history.replaceState(null, '', location.pathname);
      if (to === 'match' && location.hash) history.replaceState(null, '', location.pathname + location.search);
    });
  }
}
