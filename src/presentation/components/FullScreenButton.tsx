import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { Button } from './Button.tsx';
import { PageContext } from './PageContext.ts';

/** Absent where there is no full screen, as on an iPhone. */
export function FullScreenButton(): JSX.Element | null {
  const { notices } = useContext(PageContext);
  const isFullScreen = useSignal(Boolean(document.fullscreenElement));
  useEffect(() => {
    const update = (): void => void (isFullScreen.value = Boolean(document.fullscreenElement));
    addEventListener('fullscreenchange', update);
    return () => removeEventListener('fullscreenchange', update);
  }, []);
  if (!document.fullscreenEnabled) return null;

  const toggle = (): void => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => notices.post('This browser goes full screen only from a key, a click or a tap.'));
  };
  return <Button onClick={toggle}>{isFullScreen.value ? 'Exit full screen' : 'Full screen'}</Button>;
}
