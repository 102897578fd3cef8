import type { JSX } from 'preact';
import type { Notices } from '../../application/notices/Notices.ts';
import { Button } from './Button.tsx';

/** Absent where there is no full screen, as on an iPhone. */
export function FullScreenButton({ notices }: { readonly notices: Notices }): JSX.Element | null {
  if (!document.fullscreenEnabled) return null;

  const toggle = (): void => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => notices.post('This browser goes full screen only from a key, a click or a tap.'));
  };
  return <Button onClick={toggle}>{document.fullscreenElement ? 'Exit full screen' : 'Full screen'}</Button>;
}
