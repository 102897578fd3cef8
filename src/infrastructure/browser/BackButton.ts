import { inject, injectable } from 'inversify';
import { Commands } from '../../application/controls/Commands.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';

/** Keeps one spare entry in the history, so that the browser's Back goes back a screen and leaves only from the title. */
@injectable()
export class BackButton {
  constructor(@inject(ScreenFlow) screens: ScreenFlow, @inject(Commands) commands: Commands) {
    let hasSpare = false;
    const keepSpare = (): void => {
      // A replay's link has made an entry of its own.
      if (hasSpare || screens.current === 'title' || location.hash) return;
      history.pushState(null, '');
      hasSpare = true;
    };

    screens.changed.connect(keepSpare);
    addEventListener('popstate', () => {
      if (location.hash) return;
      if (screens.current === 'title') return hasSpare ? history.back() : undefined;
      hasSpare = false;
      commands.goBack();
      keepSpare();
    });
  }
}
