import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

export function PauseButton({
  label,
  onPress,
  icon = 'pause',
}: {
  label: string;
  onPress: () => void;
  icon?: IconName;
}): JSX.Element {
  return (
    <button type="button" class="pause" aria-label={label} onClick={onPress}>
      <Icon name={icon} />
    </button>
  );
}
