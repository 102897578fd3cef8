import type { JSX } from 'preact';

/** The coach's avatar: a paddle that wears a cap. */
export function CoachFace(): JSX.Element {
  return (
    <svg class="coach-face" viewBox="0 0 40 48" aria-hidden="true">
      <rect x="10" y="2" width="24" height="46" rx="12" fill="var(--right)" />
      <path d="M10 13a12 12 0 0 1 24 0v2H3a2 2 0 0 1 0-4h7z" fill="var(--text)" />
      <path
        d="M16 23v2m9-2v2m-9 8q4.5 4 9 0"
        fill="none"
        stroke="var(--backdrop)"
        stroke-width="3.4"
        stroke-linecap="round"
      />
    </svg>
  );
}
