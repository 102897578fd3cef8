import type { JSX } from 'preact';
import type { LabSession } from '../../application/lab/LabSession.ts';
import { Button } from '../components/Button.tsx';
import { IconButton } from '../components/IconButton.tsx';
import type { DebugOverlays } from './DebugOverlays.ts';

interface Props {
  readonly lab: LabSession;
  readonly overlays: DebugOverlays;
}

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
      {overlays.all.map(({ name, shortName, isOn }) => (
        <Button
          key={name}
          class="switch"
          aria-label={name}
          aria-pressed={isOn.value}
          onClick={() => overlays.toggle(isOn)}
        >
          <span class="long">{name}</span>
          <span class="short">{shortName}</span>
        </Button>
      ))}
    </div>
  );
}
