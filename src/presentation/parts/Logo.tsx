import type { JSX } from 'preact';

/** The stems of p and g are the paddles, and the o is the ball. */
export function Logo(): JSX.Element {
  return (
    <svg class="logo" viewBox="0 0 452 216" role="img" aria-label="ddd-pong">
      <g fill="none" stroke-linecap="round">
        <path
          class="logo-ddd"
          stroke-width="6"
          d="M27 26a11 11 0 1 0-22 0 11 11 0 1 0 22 0M27 4v33M63 26a11 11 0 1 0-22 0 11 11 0 1 0 22 0M63 4v33M99 26a11 11 0 1 0-22 0 11 11 0 1 0 22 0M99 4v33"
        />
        <g stroke-width="22">
          <circle cx="53" cy="110" r="40" stroke="currentColor" />
          <path d="M246 150v-44a36 36 0 0 1 72 0v44" stroke="currentColor" />
          <circle cx="397" cy="110" r="40" stroke="currentColor" />
          <path d="M13 70v134" stroke="var(--left)" />
          <path d="M437 70v94a40 40 0 0 1-68 28" stroke="var(--right)" />
        </g>
      </g>
      <circle class="logo-ball" cx="169" cy="110" r="50" />
    </svg>
  );
}
