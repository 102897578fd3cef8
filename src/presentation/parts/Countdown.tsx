import type { JSX } from 'preact';
import type { CourtLayout } from '../../application/court/CourtLayout.ts';
import type { Match } from '../../application/match/Match.ts';

/** It keeps to the half of the screen that the ball is not in. */
export function Countdown({ match, layout }: { match: Match; layout: CourtLayout }): JSX.Element | null {
  const { countdown, picture } = match;
  if (countdown === 0) return null;
  return (
    <p key={countdown} class="countdown" data-above={layout.toDisplay(picture.ball).y > 0 || undefined}>
      {countdown}
    </p>
  );
}
