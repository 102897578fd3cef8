import type { JSX } from 'preact';
import type { InputTrace, Stop } from './InputTrace.ts';

const LAYERS = ['presentation', 'infrastructure', 'application', 'domain'] as const;

/** In the order of the journey. A stop is drawn from its column, and is three columns of twelve wide. */
const STOPS: readonly [stop: Stop, name: string, layer: (typeof LAYERS)[number], column: number][] = [
  ['adapter', 'PhaserKeyboard', 'infrastructure', 1],
  ['dispatcher', 'KeyboardDispatcher', 'domain', 1],
  ['input', 'InputSystem', 'application', 2],
  ['player', 'HumanPlayer', 'application', 5],
  ['loop', 'GameLoop', 'domain', 5],
  ['game', 'Game', 'domain', 8],
  ['host', 'MatchHost', 'application', 8],
  ['presenter', 'CourtPresenter', 'presentation', 9],
  ['renderer', 'PhaserRenderer', 'infrastructure', 10],
];

/** The four layers, and how far the last key press has got through them. */
export function LayerMap({ trace }: { readonly trace: InputTrace }): JSX.Element {
  return (
    <section class="layers" aria-label="The way through the layers">
      {LAYERS.map((layer, row) => (
        <p key={layer} class={`layer ${layer}`} style={{ gridRow: row + 1 }} aria-hidden="true">
          {layer}
        </p>
      ))}
      {STOPS.map(([stop, name, layer, column], order) => {
        const visit = trace.visitTo(stop);
        const place = { gridRow: LAYERS.indexOf(layer) + 1, '--column': column + 1, '--order': order };
        // A new key makes a new element, which lights up again.
        return (
          <p
            key={`${stop} ${visit?.id}`}
            class={`stop ${layer}`}
            data-stop={stop}
            data-lit={visit && true}
            style={place}
          >
            <b>{order + 1}</b> <code>{visit?.by ?? name}</code> <span class="unseen">in the {layer} layer:</span>{' '}
            <small>{visit?.note}</small>
          </p>
        );
      })}
    </section>
  );
}
