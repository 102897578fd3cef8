import type { JSX } from 'preact';
import type { ReplaySession } from '../../application/replay/ReplaySession.ts';
import { ticksIn } from '../../domain/game/index.ts';
import type { Replay } from '../../domain/replay/index.ts';
import { durationOf } from '../text/durationOf.ts';

/** How far an arrow key or a d-pad moves the slider. */
const STEP_TICKS = ticksIn(5);

/** The whole match as a slider. The left side's points are marked above the line, and the right's below. */
export function Timeline({ replay, session }: { replay: Replay; session: ReplaySession }): JSX.Element {
  const tick = session.timelineTick;
  const marks = (side: string, y: number): string =>
    replay.points
      .flatMap(({ scorer, scoredAt }) => (scorer === side ? `M${(1000 * scoredAt) / replay.ticks} ${y}v8` : []))
      .join('');

  // The pointer may be lifted anywhere on the page.
  const startScrubbing = (): void => {
    const listening = new AbortController();
    const release = (): void => {
      session.setScrubbing(false);
      listening.abort();
    };
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, release, { signal: listening.signal });
    session.setScrubbing(true);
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
          data-stride={STEP_TICKS}
          onPointerDown={startScrubbing}
          onInput={(event) => session.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
      <span aria-hidden="true">{durationOf(replay.ticks)}</span>
    </div>
  );
}
