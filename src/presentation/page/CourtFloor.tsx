import { inject, injectable } from 'inversify';
import { Display } from '../../application/display/Display.ts';
import { Router } from '../../application/navigation/Router.ts';
import { MatchHost } from '../../application/session/MatchHost.ts';
import { ScoreOverlay } from '../components/ScoreOverlay.tsx';
import { Page } from './Page.tsx';

/** Has the page show the current match's floor. It loads with the court, as the title needs none. */
@injectable()
export class CourtFloor {
  constructor(
    @inject(Page) page: Page,
    @inject(MatchHost) host: MatchHost,
    @inject(Router) router: Router,
    @inject(Display) display: Display,
  ) {
    page.renderFloor = () =>
      host.match &&
      host.isCourtReady && <ScoreOverlay match={host.match} display={display} isCovered={!router.showsCourt} />;
  }
}
