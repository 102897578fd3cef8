import type { JSX } from 'preact';
import { ARENA_NAMES } from '../../application/arenas/arenaNames.ts';
import type { Arenas } from '../../application/arenas/Arenas.ts';
import { TARGETS } from '../../application/match/MatchSetup.ts';
import type { Terms } from '../../application/online/protocol/messages.ts';
import { PRESET_NAMES, presets } from '../../domain/rules/presets.ts';
import { ArenaPreview } from '../arenas/ArenaPreview.tsx';
import { RULES_NAMES } from '../page/names.ts';
import { Choice } from '../parts/Choice.tsx';

interface Props {
  readonly terms: Terms;
  readonly arenas: Arenas;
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
      <button type="button" class="button chosen-arena" onClick={() => onChange({ ...terms, arena: nextArena })}>
        <ArenaPreview plan={arena?.plan} />
        <span>{name}</span> <small>Next arena</small>
      </button>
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
        nameOf={String}
        value={terms.target}
        onChange={(target) => onChange({ ...terms, target })}
      />
    </>
  );
}
