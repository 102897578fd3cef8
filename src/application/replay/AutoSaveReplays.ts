import { Status } from '../../domain/game/index.ts';
import { isWorthSaving, Replay, type Recording } from '../../domain/replay/index.ts';
import type { LocalSession } from '../session/LocalSession.ts';
import type { ReplayLibrary } from './ReplayLibrary.ts';

/** Use case: saves the replay of each match as it ends. */
export class AutoSaveReplays {
  constructor(
    private readonly library: ReplayLibrary,
    session: LocalSession,
  ) {
    session.happened.connect(({ type }, { recording }) => type === 'gameOver' && this.save(recording));
    // On a slow network a match can be over before this feature has loaded.
    if (session.match?.status === Status.GameOver) this.save(session.localMatch!.recording);
  }

  save(recording: Recording): void {
    if (isWorthSaving(recording)) void this.library.save(new Replay(recording));
  }
}
