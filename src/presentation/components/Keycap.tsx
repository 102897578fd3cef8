import type { JSX } from 'preact';

const CLOCKWISE = ['Up', 'Right', 'Down', 'Left'];

/** A control's label. A direction at its end is drawn as an arrow. */
export function Keycap({ label }: { readonly label: string }): JSX.Element {
  const [, words = label, direction] = /^(.*(?:Pad|Stick|\d) |)(Up|Down|Left|Right)$/.exec(label) ?? [];
  return (
    <kbd>
      {words}
      {direction && (
        <svg
          class="icon"
          style={{ rotate: `${90 * CLOCKWISE.indexOf(direction)}deg` }}
          viewBox="0 0 16 16"
          role="img"
          aria-label={direction}
        >
          <path d="M8 14V2M3 7l5-5 5 5" />
        </svg>
      )}
    </kbd>
  );
}
