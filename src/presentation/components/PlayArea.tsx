import type { ComponentChildren, JSX } from 'preact';
import type { CourtLayout } from '../../application/display/CourtLayout.ts';
import { CourtOverlay } from './CourtOverlay.tsx';

interface Props {
  readonly layout: CourtLayout;
  /** For a screen reader. */
  readonly heading: string;
  readonly describedBy?: string;
  readonly takesFocus?: boolean;
  readonly children: ComponentChildren;
}

/** A screen on which people steer. Its role makes a screen reader pass the arrow keys on to the game. */
export function PlayArea({ layout, heading, describedBy, takesFocus = true, children }: Props): JSX.Element {
  return (
    <div
      class="screen match"
      role="application"
      tabIndex={-1}
      data-first-focus={takesFocus || undefined}
      aria-labelledby="heading"
      aria-describedby={describedBy}
    >
      <h1 id="heading" class="visually-hidden">
        {heading}
      </h1>
      <CourtOverlay class="court-messages" layout={layout}>
        {children}
      </CourtOverlay>
    </div>
  );
}
