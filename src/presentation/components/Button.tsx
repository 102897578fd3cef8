import type { ButtonHTMLAttributes, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { ScreenName } from '../../application/navigation/Route.ts';
import { PageContext } from './PageContext.ts';

interface Props extends ButtonHTMLAttributes {
  /** The one button on a screen that Space presses on arrival. */
  readonly primary?: boolean;
  /** Added to the class that every button has. */
  readonly class?: string;
}

export function Button({ primary, class: kind, ...attributes }: Props): JSX.Element {
  const classes = ['button', kind, primary && 'primary'].filter(Boolean).join(' ');
  return <button type="button" class={classes} data-first-focus={primary || undefined} {...attributes} />;
}

/** Opens another screen, and gets the focus again on the way back. */
export function ScreenButton({ to, label }: { readonly to: ScreenName; readonly label: string }): JSX.Element {
  const { router } = useContext(PageContext);
  return (
    <Button data-focus-id={to} onClick={() => router.goTo(to)}>
      {label}
    </Button>
  );
}

export function BackButton({ label = 'Back', primary }: { label?: string; primary?: boolean }): JSX.Element {
  const { router } = useContext(PageContext);
  return (
    <Button primary={primary} onClick={() => router.goBack()}>
      {label}
    </Button>
  );
}
