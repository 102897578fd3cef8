import type { JSX } from 'preact';
import type { InputTrace, TraceStage } from './InputTrace.ts';

const LAYERS = ['presentation', 'infrastructure', 'application', 'domain'] as const;

/** In the order that input passes them. A box starts at its column, and is three of the twelve columns wide. */
const STAGES: readonly [stage: TraceStage, name: string, layer: (typeof LAYERS)[number], column: number][] = [
  ['adapter', 'PhaserKeyboard', 'infrastructure', 1],
  ['dispatcher', 'KeyboardDispatcher', 'domain', 1],
  ['input', 'InputSystem', 'application', 2],
  ['player', 'HumanPlayer', 'application', 5],
  ['loop', 'GameLoop', 'domain', 5],
  ['game', 'Game', 'domain', 8],
  ['events', 'MatchEvents', 'application', 8],
  ['presenter', 'CourtPresenter', 'presentation', 9],
  ['renderer', 'PhaserRenderer', 'infrastructure', 10],
];

/** The four layers, and how far the last key press has got through them. */
export function ArchitectureDiagram({ trace }: { readonly trace: InputTrace }): JSX.Element {
  return (
    <section class="layers" aria-label="The way through the layers">
      {LAYERS.map((layer, row) => (
        <p key={layer} class={`layer ${layer}`} style={{ gridRow: row + 1 }} aria-hidden="true">
          {layer}
        </p>
      ))}
      {STAGES.map(([stage, name, layer, column], order) => {
        const step = trace.stepAt(stage);
        const place = { gridRow: LAYERS.indexOf(layer) + 1, '--column': column + 1, '--order': order };
        // A new key makes a new element, which lights up again.
        return (
          <p
            key={`${stage} ${step?.id}`}
            class={`trace-stage ${layer}`}
            data-stage={stage}
            data-active={step && true}
            style={place}
          >
            <b>{order + 1}</b> <code>{step?.by ?? name}</code>{' '}
            <span class="visually-hidden">in the {layer} layer:</span> <small>{step?.note}</small>
          </p>
        );
      })}
    </section>
  );
}
