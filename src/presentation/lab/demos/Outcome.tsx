import type { ComponentChildren, JSX } from 'preact';

/** The result of a demo, which a screen reader reads out as it changes. */
export function Outcome({ isBad, children }: { isBad?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <p class="outcome" role="status" data-error={isBad || undefined}>
      {children}
    </p>
  );
}
