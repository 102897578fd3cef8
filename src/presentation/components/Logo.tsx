import type { JSX } from 'preact';

/** The stems of p and g are the paddles, and the o is the ball. */
export function Logo(): JSX.Element {
  return (
    <svg class="logo" viewBox="0 0 452 216" role="img" aria-label="ddd-pong">
      <linearGradient id="logo-fade" gradientUnits="userSpaceOnUse" x1="169" y1="110" x2="520" y2="-180">
        <stop stop-color="var(--right)" stop-opacity="0.7" />
        <stop offset="1" stop-color="var(--right)" stop-opacity="0" />
      </linearGradient>
      <path class="logo-trail" d="M137 72 517-184l6 8L201 148z" fill="url(#logo-fade)" />
      <g class="logo-letters" fill="none">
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
      <rect class="logo-ball" x="119" y="60" width="100" height="100" rx="50" />
    </svg>
  );
}
