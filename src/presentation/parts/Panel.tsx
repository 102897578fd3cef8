import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly heading: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A screen that is one card in the middle of the page. */
export function Panel({ heading, class: kind = '', children }: Props): JSX.Element {
  return (
    <div class={`screen veiled ${kind}`}>
      <section class="panel" aria-labelledby="heading">
        <h1 id="heading">{heading}</h1>
        {children}
      </section>
    </div>
  );
}
