import type { JSX } from 'preact';
import type { LabSession } from '../../application/lab/LabSession.ts';
import { Button } from '../components/Button.tsx';
import { IconButton } from '../components/IconButton.tsx';
import type { DebugOverlays, Overlay } from './DebugOverlays.ts';

interface Props {
  readonly lab: LabSession;
  readonly overlays: DebugOverlays;
}

const SHORT_NAMES: Readonly<Record<Overlay, string>> = { 'Swept path': 'Path', 'CPU’s prediction': 'CPU' };

export function PlaybackControls({ lab, overlays }: Props): JSX.Element {
  const { isPlaying } = lab;
  return (
    <div class="playback-controls">
      <IconButton
        primary
        icon={isPlaying ? 'pause' : 'play'}
        label={isPlaying ? 'Pause' : 'Play'}
        onClick={() => lab.toggle()}
      />
      <IconButton icon="stepForward" label="Step one tick" onClick={() => lab.step()} />
      <Button class="speed" aria-label={`Speed ${lab.speed}x`} onClick={() => lab.nextSpeed()}>
        {lab.speed}x
      </Button>
      {(Object.keys(overlays.isOn) as Overlay[]).map((overlay) => (
        <Button
          key={overlay}
          class="switch"
          aria-label={overlay}
          aria-pressed={overlays.isOn[overlay].value}
          onClick={() => overlays.toggle(overlay)}
        >
          <span class="long">{overlay}</span>
          <span class="short">{SHORT_NAMES[overlay]}</span>
        </Button>
      ))}
    </div>
  );
}
