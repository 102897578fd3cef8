import '../styles/playback.css';
import type { ComponentProps, JSX } from 'preact';
import { Button } from './Button.tsx';
import { Icon, type IconName } from './Icon.tsx';

interface Props extends ComponentProps<typeof Button> {
  readonly icon: IconName;
  readonly label: string;
}

export function IconButton({ icon, label, ...attributes }: Props): JSX.Element {
  return (
    <Button class="round" aria-label={label} title={label} {...attributes}>
      <Icon name={icon} />
    </Button>
  );
}
