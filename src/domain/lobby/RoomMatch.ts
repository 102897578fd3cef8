import { ticksIn } from '../game/index.ts';
import { perSide } from '../shared/index.ts';
import { outcomeOfAbsences } from './forfeitPolicy.ts';
import type { MatchOutcome, MatchProgress, MatchFacts } from './MatchFacts.ts';
import { shouldPause } from './pausePolicy.ts';
import { Presence } from './Presence.ts';
import type { RoomEvent } from './RoomEvent.ts';

/** Some rules allow an endless rally, so a room limits the length of a match. */
const MAX_MATCH_TICKS = ticksIn(30 * 60);

/** Entity: the match that is being played in a room. */
export class RoomMatch implements MatchFacts {
  readonly players = perSide(() => new Presence());
  progress: MatchProgress = { ticks: 0, score: { left: 0, right: 0 } };
  isPaused = false;

  /** Undefined while the match is undecided. */
  outcomeAt(now: number): MatchOutcome | undefined {
    const { winner, ticks } = this.progress;
    if (winner) return { how: 'played', winner };
    return ticks >= MAX_MATCH_TICKS ? { how: 'tooLong' } : outcomeOfAbsences(this, now);
  }

  pauseOrResume(now: number): RoomEvent[] {
    if (shouldPause(this, now) === this.isPaused) return [];
    this.isPaused = !this.isPaused;
    return [{ type: this.isPaused ? 'matchPaused' : 'matchResumed' }];
  }
}
