import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { ScreenName } from '../../application/navigation/Route.ts';
import { PageContext } from './PageContext.ts';

interface Props {
  /** The one button on a screen that Space presses on arrival. */
  readonly primary?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

export function Button({ primary, onClick, children }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      data-first-focus={primary || undefined}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

/** Opens another screen, and gets the focus again on the way back. */
export function ScreenButton({ to, label }: { readonly to: ScreenName; readonly label: string }): JSX.Element {
  const { router } = useContext(PageContext);
  return (
    <button type="button" class="button" data-focus-id={to} onClick={() => router.goTo(to)}>
      {label}
    </button>
  );
}

export function BackButton({
  label = 'Back',
  primary,
}: {
  readonly label?: string;
  readonly primary?: boolean;
}): JSX.Element {
  const { router } = useContext(PageContext);
  return (
    <Button primary={primary} onClick={() => router.goBack()}>
      {label}
    </Button>
  );
}
