import type { ComponentChildren, JSX } from 'preact';

interface Props {
  /** The one button on a screen that Space presses on arrival. */
  readonly primary?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function Button({ primary, onClick, children }: Props): JSX.Element {
  return (
    <button type="button" class={primary ? 'button primary' : 'button'} data-first-focus={primary} onClick={onClick}>
      {children}
    </button>
  );
}
