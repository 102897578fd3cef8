import '../styles/replays.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Router } from '../../application/navigation/Router.ts';
import { ReplayLibrary } from '../../application/replay/ReplayLibrary.ts';
import { ReplaySession } from '../../application/replay/ReplaySession.ts';
import { BackButton, Button, ScreenButton } from '../components/Button.tsx';
import { IconButton } from '../components/IconButton.tsx';
import type { Screen } from '../page/Screen.ts';
import { newMatchWarning } from '../text/newMatchWarning.ts';
import { describeEnding } from './describeEnding.ts';
import { Timeline } from './Timeline.tsx';

@injectable()
export class ReplayScreen implements Screen {
  readonly name = 'replay';

  constructor(
    @inject(ReplaySession) private readonly session: ReplaySession,
    @inject(ReplayLibrary) private readonly library: ReplayLibrary,
    @inject(Router) private readonly router: Router,
  ) {
    // The star needs the library.
    router.onShow(this.name, () => library.load());
  }

  render(): ComponentChild {
    const { session, library } = this;
    const { replay, isPlaying, speed } = session;
    if (!replay) return undefined;
    const isStarred = library.isStarred(replay);
    const warning = newMatchWarning(this.router);
    const remarks = [describeEnding(replay.recording, !replay.winner), warning && `Taking over ${warning}`].filter(
      Boolean,
    );

    return (
      <>
        {remarks.length > 0 && (
          <p class="replay-status caption">
            {remarks.map((remark) => (
              <span key={remark}>{remark} </span>
            ))}
          </p>
        )}
        <div class="screen replay-controls">
          <h1 class="visually-hidden">Replay</h1>
          <Timeline replay={replay} session={session} />
          <div class="playback-controls">
            <IconButton icon="stepBack" label="Step back" onClick={() => session.step(-1)} />
            <IconButton
              primary
              icon={isPlaying ? 'pause' : 'play'}
              label={isPlaying ? 'Pause' : 'Play'}
              onClick={() => session.toggle()}
            />
            <IconButton icon="stepForward" label="Step forward" onClick={() => session.step(1)} />
            <button
              type="button"
              class="button speed"
              aria-label={`Speed ${speed}x`}
              onClick={() => session.nextSpeed()}
            >
              {speed}x
            </button>
            <Button onClick={() => session.playBestRally()}>Best rally</Button>
          </div>
          <div class="playback-controls">
            <button
              type="button"
              class="button"
              aria-label="Take over from here"
              aria-disabled={!session.canTakeOver}
              onClick={() => session.takeOver()}
            >
              Take over<span class="wide-only"> from here</span>
            </button>
            <IconButton
              icon="star"
              label="Keep"
              isOn={isStarred}
              onClick={() => void library.setStar(replay, !isStarred)}
            />
            <ScreenButton to="share" label="Share" />
            <BackButton />
          </div>
        </div>
      </>
    );
  }
}
