import { computed } from '@preact/signals-core';
import { Signal } from '../../domain/shared/index.ts';
import type { HumanControls } from '../input/HumanControls.ts';
import type { CurrentSession } from './CurrentSession.ts';
import type { FrameScheduler } from './FrameScheduler.ts';
import type { MatchEvents } from './MatchEvents.ts';

/** Gives each frame to the current session, and asks for frames only while it runs. */
export class SessionLoop {
  /** Emitted after the session has had the frame, when the court can be drawn. */
  readonly frameEnded = new Signal<[deltaMs: number]>();

  constructor(current: CurrentSession, events: MatchEvents, frames: FrameScheduler, humans: HumanControls) {
    events.ticked.connect(() => humans.endTick());
    current.interrupted.connect(() => humans.releaseAll());
    // One frame draws a new match or a single step, or starts the loop again.
    computed(() => [current.match, current.isRunning || current.match?.tick]).subscribe(() => frames.request());

    frames.arrived.connect((deltaMs) => {
      if (current.isRunning) {
        // A tap during the countdown must not move the paddle after it.
        if (current.countdown > 0) humans.endTick();
        current.session!.runFrame(deltaMs);
        frames.request();
      }
      this.frameEnded.emit(deltaMs);
    });
  }
}
