import type { JSX } from 'preact';
import type { ContainerBinding } from '../../application/lab/ContainerInspector.ts';

interface Props {
  readonly bindings: readonly ContainerBinding[];
  readonly label: string;
}

export function ContainerBindingList({ bindings, label }: Props): JSX.Element {
  return (
    <ul class="wiring" aria-label={label}>
      {bindings.map(({ token, className, dependencies }) => (
        <li key={token + className}>
          <code>
            <b>{token}</b>
            {className !== token && ` → ${className}`}
          </code>{' '}
          {dependencies.length > 0 && <small>needs {dependencies.join(', ')}</small>}
        </li>
      ))}
    </ul>
  );
}
