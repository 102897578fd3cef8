import '../styles/forms.css';
import type { JSX } from 'preact';

interface Props<Value> {
  readonly label: string;
  /** Says more about the choice, or about what is chosen now. */
  readonly note?: string;
  readonly options: readonly Value[];
  readonly nameOf?: (option: Value) => string;
  /** For a screen reader, where the name on the button is too short to stand alone. */
  readonly spokenNameOf?: (option: Value) => string;
  readonly value: Value;
  readonly onChange: (option: Value) => void;
  readonly isFirst?: boolean;
}

/** One of a few options, all in view: real radio buttons, drawn as a bar. */
export function Choice<Value>(props: Props<Value>): JSX.Element {
  const { label, note, options, nameOf = String, spokenNameOf, value, onChange, isFirst } = props;
  const id = label.replaceAll(' ', '-');
  return (
    <div class="field" role="radiogroup" aria-labelledby={id} aria-describedby={note && `${id}-note`}>
      <span id={id}>{label}</span>
      {note && <small id={`${id}-note`}>{note}</small>}
      <div class="options">
        {options.map((option) => (
          <label key={nameOf(option)}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              aria-label={spokenNameOf?.(option)}
              data-first-focus={(isFirst && option === value) || undefined}
              onChange={() => onChange(option)}
            />
            {nameOf(option)}
          </label>
        ))}
      </div>
    </div>
  );
}
