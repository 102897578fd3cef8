import type { JSX } from 'preact';
import type { ReplaySession } from '../../application/replay/ReplaySession.ts';
import { ticksIn } from '../../domain/game/index.ts';
import type { Replay } from '../../domain/replay/index.ts';
import { durationOf } from '../text/names.ts';

/** How far an arrow key or a d-pad moves it. */
const STRIDE = ticksIn(5);

/** The whole match as a slider. The left side's points are marked above the line, and the right's below. */
export function Timeline({ replay, viewer }: { readonly replay: Replay; readonly viewer: ReplaySession }): JSX.Element {
  const tick = viewer.timelineTick;
  const marks = (side: string, y: number): string =>
    replay.points
      .flatMap(({ scorer, scoredAt }) => (scorer === side ? `M${(1000 * scoredAt) / replay.ticks} ${y}v8` : []))
      .join('');

  // The pointer may be lifted anywhere on the page.
  const hold = (): void => {
    const listening = new AbortController();
    const release = (): void => {
      viewer.setScrubbing(false);
      listening.abort();
    };
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, release, { signal: listening.signal });
    viewer.setScrubbing(true);
  };

  return (
    <div class="timeline">
      <span aria-hidden="true">{durationOf(tick)}</span>
      <div class="track" style={{ '--played': `${(100 * tick) / replay.ticks}%` }}>
        <svg viewBox="0 0 1000 40" preserveAspectRatio="none" aria-hidden="true">
          <path class="left" d={marks('left', 5)} />
          <path class="right" d={marks('right', 27)} />
        </svg>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`${durationOf(tick)} of ${durationOf(replay.ticks)}`}
          min={0}
          max={replay.ticks}
          value={tick}
          data-stride={STRIDE}
          onPointerDown={hold}
          onInput={(event) => viewer.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span aria-hidden="true">{durationOf(replay.ticks)}</span>
    </div>
  );
}
