import type { JSX } from 'preact';
import type { Updates } from '../../application/navigation/Updates.ts';

export function UpdateOffer({ updates }: { readonly updates: Updates }): JSX.Element | null {
  if (!updates.isReady) return null;
  return (
    <button type="button" class="button update" onClick={() => updates.apply()}>
      Update to the new version
    </button>
  );
}
