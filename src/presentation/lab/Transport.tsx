import type { JSX } from 'preact';
import type { Workbench } from '../../application/lab/Workbench.ts';
import { Button } from '../parts/Button.tsx';
import { IconButton } from '../parts/IconButton.tsx';
import type { Overlay, Overlays } from './Overlays.ts';

interface Props {
  readonly bench: Workbench;
  readonly overlays: Overlays;
  readonly isPlaying: boolean;
}

export function Transport({ bench, overlays, isPlaying }: Props): JSX.Element {
  return (
    <div class="transport">
      <IconButton
        primary
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? 'Pause' : 'Play'}
        onClick={() => bench.toggle()}
      />
      <IconButton icon="stepForward" label="Step one tick" onClick={() => bench.step()} />
      <button type="button" class="button speed" aria-label={`Speed ${bench.speed}x`} onClick={() => bench.nextSpeed()}>
        {bench.speed}x
      </button>
      <Button onClick={() => bench.restart()}>Restart</Button>
      {(Object.keys(overlays.isOn) as Overlay[]).map((overlay) => (
        <button
          key={overlay}
          type="button"
          class="button switch"
          aria-pressed={overlays.isOn[overlay]}
          onClick={() => overlays.toggle(overlay)}
        >
          {overlay}
        </button>
      ))}
    </div>
  );
}
