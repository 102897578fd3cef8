import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

interface Props {
  readonly label: string;
  readonly onPress: () => void;
  readonly icon?: IconName;
}

export function PauseButton({ label, onPress, icon = 'pause' }: Props): JSX.Element {
  return (
    <button type="button" class="pause" aria-label={label} onClick={onPress}>
      <Icon name={icon} />
    </button>
  );
}
