import type { ComponentChildren, JSX } from 'preact';
import type { ScreenName } from '../../application/navigation/Route.ts';
import type { Router } from '../../application/navigation/Router.ts';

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

interface ScreenButtonProps {
  readonly to: ScreenName;
  readonly router: Router;
  readonly children: ComponentChildren;
}

/** A button that opens another screen, and has the focus again on the way back. */
export function ScreenButton({ to, router, children }: ScreenButtonProps): JSX.Element {
  return (
    <button type="button" class="button" data-focus-id={to} onClick={() => router.goTo(to)}>
      {children}
    </button>
  );
}
