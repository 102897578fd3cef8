import '../styles/forms.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ArenaEntry } from '../../application/setup/ArenaCatalog.ts';
import { MAX_ARENA_NAME_LENGTH } from '../../domain/arena/index.ts';
import { Button } from '../components/Button.tsx';
import { Panel } from '../components/Panel.tsx';
import { ArenaPreview } from './ArenaPreview.tsx';

interface Props {
  readonly arena: ArenaEntry;
  readonly onRename: (name: string) => void;
  readonly onCancel: () => void;
}

export function RenameArenaDialog({ arena, onRename, onCancel }: Props): JSX.Element {
  const [name, setName] = useState(arena.name);
  const rename = (event: Event): void => {
    event.preventDefault();
    onRename(name.trim() || arena.name);
  };
  // The game ignores keys pressed in a text field, so Escape is handled here.
  const onKeyDown = ({ key, isComposing }: KeyboardEvent): void => {
    if (key === 'Escape' && !isComposing) onCancel();
  };

  return (
    <Panel isDialog class="form map" heading={`Rename ${arena.name}`}>
      <ArenaPreview plan={arena.plan} />
      <form id="rename" onSubmit={rename}>
        <input
          class="text-input"
          type="text"
          aria-label="Name"
          maxLength={MAX_ARENA_NAME_LENGTH}
          value={name}
          data-first-focus
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </form>
      <div class="button-row">
        <button class="button primary" form="rename">
          Rename
        </button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </Panel>
  );
}
