import { inject, injectable } from 'inversify';
import { Router } from '../../application/navigation/Router.ts';
import { Commands } from '../../application/session/Commands.ts';

/** Keeps one spare entry in the history, so that the browser's Back goes back a screen and leaves only from the title. */
@injectable()
export class BackButton {
  constructor(@inject(Router) router: Router, @inject(Commands) commands: Commands) {
    let hasSpare = false;
    const keepSpare = (): void => {
      // A replay's link has made an entry of its own.
      if (hasSpare || router.current === 'title' || location.hash) return;
      history.pushState(null, '');
      hasSpare = true;
    };

    router.changed.connect(keepSpare);
    addEventListener('popstate', () => {
      if (location.hash) return;
      if (router.current === 'title') return hasSpare ? history.back() : undefined;
      hasSpare = false;
      commands.goBack();
      keepSpare();
    });
  }
}
