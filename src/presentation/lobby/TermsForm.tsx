import type { JSX } from 'preact';
import type { ArenaCatalog } from '../../application/setup/ArenaCatalog.ts';
import { TARGETS } from '../../application/setup/MatchSetup.ts';
import { ARENA_NAMES } from '../../domain/arena/index.ts';
import { PRESET_NAMES, presets } from '../../domain/game/index.ts';
import type { Terms } from '../../domain/lobby/index.ts';
import { ArenaPreview } from '../arena/ArenaPreview.tsx';
import { Button } from '../components/Button.tsx';
import { Choice } from '../components/Choice.tsx';
import { RULES_NAMES } from '../text/names.ts';

interface Props {
  readonly terms: Terms;
  readonly arenas: ArenaCatalog;
  /** Only the host has this. */
  readonly onChange?: (terms: Terms) => void;
}

export function TermsForm({ terms, arenas, onChange }: Props): JSX.Element {
  const arena = arenas.find(terms.arena);
  const name = arena?.name ?? 'Plain court';
  if (!onChange) {
    return (
      <p class="chosen-arena" role="status">
        <ArenaPreview plan={arena?.plan} />
        <span>
          {name} · {RULES_NAMES[terms.rules]} · to {terms.target}
        </span>
      </p>
    );
  }

  const nextArena = ARENA_NAMES[ARENA_NAMES.findIndex((id) => id === terms.arena) + 1];
  return (
    <>
      <Button class="chosen-arena" onClick={() => onChange({ ...terms, arena: nextArena })}>
        <ArenaPreview plan={arena?.plan} />
        <span>{name}</span> <small>Next arena</small>
      </Button>
      <Choice
        label="Rules"
        options={PRESET_NAMES}
        nameOf={(rules) => RULES_NAMES[rules]}
        value={terms.rules}
        onChange={(rules) => onChange({ ...terms, rules, target: presets[rules].target })}
      />
      <Choice
        label="First to"
        options={TARGETS}
        value={terms.target}
        onChange={(target) => onChange({ ...terms, target })}
      />
    </>
  );
}
