import type { JSX } from 'preact';
import { layoutOf } from '../../application/display/CourtLayout.ts';
import type { Display } from '../../application/display/Display.ts';
import type { Match } from '../../application/session/Match.ts';
import { SIDES } from '../../domain/shared/index.ts';
import { nameOf } from '../text/names.ts';
import { CourtOverlay } from './CourtOverlay.tsx';

const RALLY_WORTH_COUNTING = 3;

interface Props {
  readonly match: Match;
  readonly display: Display;
  readonly isCovered: boolean;
}

/** The floor of the court, with the score painted on it so that the ball passes over. */
export function ScoreOverlay({ match, display, isCovered }: Props): JSX.Element {
  const { scoreBoard, ball } = match.game;
  return (
    <CourtOverlay class="floor" layout={layoutOf(match, display)} isHidden={isCovered}>
      {match.kind !== 'drill' &&
        SIDES.map((side) => (
          <p key={side} class={`score ${side}`}>
            <span class="caption">{nameOf(side, match.setup)}</span>
            {/* A new key makes a new element, which plays its entrance again. */}
            <span key={scoreBoard.scoreOf(side)} class="points">
              {scoreBoard.scoreOf(side)}
            </span>
            {scoreBoard.isMatchPointFor(side) && <span class="caption match-point">Match point</span>}
          </p>
        ))}
      {ball.rally >= RALLY_WORTH_COUNTING && (
        <p class="rally">
          <span class="caption">Rally</span> <b>{ball.rally}</b>
        </p>
      )}
    </CourtOverlay>
  );
}
