import '../styles/playback.css';
import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

interface Props {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  /** For a button that switches something on and off. */
  readonly isOn?: boolean;
  /** It is dimmed, and still takes a press, so that the player can be told why. */
  readonly isUnavailable?: boolean;
  readonly primary?: boolean;
  readonly focusId?: string;
}

export function IconButton({ icon, label, onClick, isOn, isUnavailable, primary, focusId }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? 'button round primary' : 'button round'}
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      aria-disabled={isUnavailable}
      data-first-focus={primary}
      data-focus-id={focusId}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
