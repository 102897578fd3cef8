import { inject, injectable } from 'inversify';
import { Replays } from '../../application/replay/Replays.ts';
import { LINK_FRAGMENT } from '../codecs/replayBase64.ts';

/** Takes replays from the address bar. */
@injectable()
export class ReplayLinks {
  constructor(@inject(Replays) replays: Replays) {
    const openLink = (): void => {
      if (location.hash.startsWith(LINK_FRAGMENT)) replays.openLink(location.hash.slice(LINK_FRAGMENT.length));
    };
    addEventListener('hashchange', openLink);
    openLink();
  }
}
