import type { JSX } from 'preact';

export function LinkField({ link }: { readonly link: string }): JSX.Element {
  return (
    <input
      class="text-input"
      type="text"
      aria-label="Link"
      readOnly
      value={link}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

/** Resolves with a message for the player. Plain HTTP has no clipboard. */
export async function copy(link: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(link);
    return 'The link is copied.';
  } catch {
    return 'This browser will not copy it. Select the link and copy it yourself.';
  }
}
