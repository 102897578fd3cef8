import { inject, injectable } from 'inversify';
import type { JSX } from 'preact';
import { layoutOf } from '../../application/display/CourtLayout.ts';
import { Display } from '../../application/display/Display.ts';
import type { Match } from '../../application/game/Match.ts';
import { CurrentSession } from '../../application/session/CurrentSession.ts';
import { SIDES } from '../../domain/shared/index.ts';
import { CourtOverlay } from '../components/CourtOverlay.tsx';
import { Page } from '../page/Page.tsx';
import { nameOf } from '../text/names.ts';

const MIN_RALLY_SHOWN = 3;

/** The score and the rally count. They lie under the canvas, so that the ball passes over them. */
@injectable()
export class ScoreOverlay {
  constructor(
    @inject(Page) page: Page,
    @inject(CurrentSession) private readonly current: CurrentSession,
    @inject(Display) private readonly display: Display,
  ) {
    page.setUnderlay(() => current.match && this.#render(current.match));
  }

  #render(match: Match): JSX.Element {
    const { setup, score, rally, game } = match;
    return (
      <CourtOverlay class="floor" layout={layoutOf(match, this.display)} isHidden={!this.current.showsCourt}>
        {!setup.isPractice &&
          SIDES.map((side) => (
            <p key={side} class={`score ${side}`}>
              <span class="caption">{nameOf(side, setup)}</span>
              {/* A new key makes a new element, which plays its animation again. */}
              <span key={score[side]} class="points">
                {score[side]}
              </span>
              {game.scoreBoard.isMatchPointFor(side) && <span class="caption match-point">Match point</span>}
            </p>
          ))}
        {rally >= MIN_RALLY_SHOWN && (
          <p class="rally">
            <span class="caption">Rally</span> <b>{rally}</b>
          </p>
        )}
      </CourtOverlay>
    );
  }
}
