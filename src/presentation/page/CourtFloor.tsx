import { inject, injectable } from 'inversify';
import { Display } from '../../application/court/Display.ts';
import { MatchHost } from '../../application/match/MatchHost.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { Floor } from '../parts/Floor.tsx';
import { Page } from './Page.tsx';

/** Has the page show the current match's floor. It loads with the court, as the title needs none. */
@injectable()
export class CourtFloor {
  constructor(
    @inject(Page) page: Page,
    @inject(MatchHost) host: MatchHost,
    @inject(ScreenFlow) screens: ScreenFlow,
    @inject(Display) display: Display,
  ) {
    page.renderFloor = () =>
      host.match && host.isCourtReady && <Floor match={host.match} display={display} isCovered={!screens.showsCourt} />;
  }
}
