import type { ComponentChildren, JSX } from 'preact';
import { CourtLayout } from '../../application/court/CourtLayout.ts';
import type { Display } from '../../application/court/Display.ts';
import type { Match } from '../../application/match/Match.ts';

interface Props {
  readonly match: Match;
  readonly display: Display;
  readonly class: string;
  readonly children: ComponentChildren;
}

/** A box that lies exactly on the drawn court. */
export function CourtOverlay({ match, display, class: kind, children }: Props): JSX.Element {
  const { court, scale } = new CourtLayout(match.game.rules.court, display);
  const style = { width: `${court.width * scale}px`, height: `${court.height * scale}px`, '--unit': `${scale}px` };
  return (
    <div class={`court ${kind}`} style={style}>
      {children}
    </div>
  );
}
