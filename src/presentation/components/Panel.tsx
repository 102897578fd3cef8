import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly heading: string;
  readonly class?: string;
  /** The announcer has said the heading, so a screen reader should not say it again on entering. */
  readonly isAnnounced?: boolean;
  readonly footer?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A screen that is one card in the middle of the page. */
export function Panel({ heading, class: kind = '', isAnnounced, footer, children }: Props): JSX.Element {
  return (
    <div class={`screen overlay ${kind}`}>
      <section class="panel" aria-labelledby={isAnnounced ? undefined : 'heading'}>
        <h1 id="heading">{heading}</h1>
        {children}
      </section>
      {footer}
    </div>
  );
}
