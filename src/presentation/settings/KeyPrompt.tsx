import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isBrowserKey } from '../../application/input/keymap.ts';

/** The focus is on the text, not a button, so that Space and Enter can be chosen too. */
export function KeyPrompt(): JSX.Element {
  const [isRefused, setRefused] = useState(false);
  return (
    <>
      <p
        role="application"
        aria-label="Press a key or a gamepad control"
        tabIndex={-1}
        data-first-focus
        onKeyDown={(event) => setRefused(isBrowserKey(event))}
      >
        Press a key or a gamepad control.
      </p>
      {isRefused && (
        <p class="notice" role="alert">
          Ctrl, Alt, Command, Tab and the function keys belong to the browser. Choose another key.
        </p>
      )}
    </>
  );
}
