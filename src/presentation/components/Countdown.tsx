import type { JSX } from 'preact';
import type { CourtLayout } from '../../application/display/CourtLayout.ts';
import type { Match } from '../../application/game/Match.ts';

/** It keeps to the half of the screen that the ball is not in. */
export function Countdown({ match, layout }: { match: Match; layout: CourtLayout }): JSX.Element | null {
  const { countdown, frame } = match;
  if (countdown === 0) return null;
  return (
    <p key={countdown} class="countdown" data-above={layout.toDisplay(frame.ball).y > 0 || undefined}>
      {countdown}
    </p>
  );
}
