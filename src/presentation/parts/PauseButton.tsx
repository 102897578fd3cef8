import type { JSX } from 'preact';
import { Icon } from './Icon.tsx';

export function PauseButton({ label, onPress }: { label: string; onPress: () => void }): JSX.Element {
  return (
    <button
      type="button"
      class="pause"
      aria-label={label}
      onClick={onPress}
      // A browser sends no click for a tap while another finger is down.
      onPointerUp={({ isPrimary }) => isPrimary || onPress()}
    >
      <Icon name="pause" />
    </button>
  );
}
