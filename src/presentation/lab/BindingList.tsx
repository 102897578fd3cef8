import type { JSX } from 'preact';
import type { Binding } from '../../application/lab/ContainerInspector.ts';

export function BindingList({ bindings, label }: { bindings: readonly Binding[]; label: string }): JSX.Element {
  return (
    <ul class="wiring" aria-label={label}>
      {bindings.map(({ token, made, needs }) => (
        <li key={token + made}>
          <code>
            <b>{token}</b>
            {made !== token && ` → ${made}`}
          </code>{' '}
          {needs.length > 0 && <small>needs {needs.join(', ')}</small>}
        </li>
      ))}
    </ul>
  );
}
