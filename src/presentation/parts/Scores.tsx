import type { JSX } from 'preact';
import type { Display } from '../../application/court/Display.ts';
import type { Match } from '../../application/match/Match.ts';
import { SIDES } from '../../domain/geometry/Side.ts';
import { nameOf } from '../page/names.ts';
import { CourtOverlay } from './CourtOverlay.tsx';

/** The floor of the court, with the score painted on it so that the ball passes over. */
export function Scores({ match, display }: { readonly match: Match; readonly display: Display }): JSX.Element {
  return (
    <CourtOverlay class="floor" match={match} display={display}>
      {SIDES.map((side) => (
        <p key={side} class={`score ${side}`}>
          <span class="score-name">{nameOf(side, match.setup)}</span>
          <span class="score-points">{match.game.scoreBoard.scoreOf(side)}</span>
        </p>
      ))}
    </CourtOverlay>
  );
}
