import type { JSX } from 'preact';
import type { LabSession } from '../../application/lab/LabSession.ts';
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
      <button type="button" class="button speed" aria-label={`Speed ${lab.speed}x`} onClick={() => lab.nextSpeed()}>
        {lab.speed}x
      </button>
      {(Object.keys(overlays.isOn) as Overlay[]).map((overlay) => (
        <button
          key={overlay}
          type="button"
          class="button switch"
          aria-label={overlay}
          aria-pressed={overlays.isOn[overlay].value}
          onClick={() => overlays.toggle(overlay)}
        >
          <span class="long">{overlay}</span>
          <span class="short">{SHORT_NAMES[overlay]}</span>
        </button>
      ))}
    </div>
  );
}
