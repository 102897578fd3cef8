import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { PageContext } from './PageContext.ts';

interface Props {
  readonly heading: string;
  readonly class?: string;
  /** The announcer has said the heading, so a screen reader should not say it again on entering. */
  readonly isAnnounced?: boolean;
  /** A dialog has no hints under it. */
  readonly isDialog?: boolean;
  readonly children: ComponentChildren;
}

/** A screen that is one card in the middle of the page. */
export function Panel({ heading, class: kind = '', isAnnounced, isDialog, children }: Props): JSX.Element {
  const page = useContext(PageContext);
  return (
    <div class={`screen overlay ${kind}`}>
      <section class="panel" aria-labelledby={isAnnounced ? undefined : 'heading'}>
        <h1 id="heading">{heading}</h1>
        {children}
      </section>
      {!isDialog && page.renderMenuHints()}
    </div>
  );
}
