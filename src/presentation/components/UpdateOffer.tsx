import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { Button } from './Button.tsx';
import { PageContext } from './PageContext.ts';

export function UpdateOffer(): JSX.Element | null {
  const { updates } = useContext(PageContext);
  if (!updates.isReady) return null;
  return (
    <Button class="update" onClick={() => updates.apply()}>
      Update to the new version
    </Button>
  );
}
