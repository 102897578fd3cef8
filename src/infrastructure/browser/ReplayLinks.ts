import { inject, injectable } from 'inversify';
import { Replays } from '../../application/replay/Replays.ts';
import { LINK_FRAGMENT } from '../../application/replay/replayText.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';

/** Takes replays from the address bar. */
@injectable()
export class ReplayLinks {
  constructor(@inject(Replays) replays: Replays, @inject(ScreenFlow) screens: ScreenFlow) {
    const openLink = (): void => {
      if (location.hash.startsWith(LINK_FRAGMENT)) replays.openLink(location.hash.slice(LINK_FRAGMENT.length));
    };
    addEventListener('hashchange', () => {
      // The browser's Back button takes the link away again.
      if (!location.hash && screens.current === 'replay') screens.goBack();
      openLink();
    });
    openLink();
  }
}
