import type { ComponentChildren, JSX } from 'preact';
import type { CourtLayout } from '../../application/display/CourtLayout.ts';

interface Props {
  readonly layout: CourtLayout;
  readonly class: string;
  readonly isHidden?: boolean;
  readonly children: ComponentChildren;
}

/** A box that lies exactly on the drawn court. */
export function CourtOverlay({ layout, class: kind, isHidden, children }: Props): JSX.Element {
  const { displayedSize, scale, bottom } = layout;
  const style = { width: `${displayedSize.width}px`, height: `${displayedSize.height}px`, '--unit': `${scale}px` };
  return (
    <div
      class={`court ${kind}`}
      data-bottom={bottom}
      data-score-strips={layout.hasScoreStrips || undefined}
      style={style}
      aria-hidden={isHidden}
    >
      {children}
    </div>
  );
}
