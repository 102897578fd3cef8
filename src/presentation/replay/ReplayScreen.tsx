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
    const ending = describeEnding(replay.recording, !replay.winner);

    return (
      <>
        {(ending || warning) && (
          <p class="replay-status caption">
            {ending && <span>{ending} </span>}
            {warning && <span>Taking over {warning} </span>}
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
            <Button class="speed" aria-label={`Speed ${speed}x`} onClick={() => session.nextSpeed()}>
              {speed}x
            </Button>
            <Button onClick={() => session.playBestRally()}>Best rally</Button>
          </div>
          <div class="playback-controls">
            <Button
              aria-label="Take over from here"
              aria-disabled={!session.canTakeOver}
              onClick={() => session.takeOver()}
            >
              Take over<span class="wide-only"> from here</span>
            </Button>
            <IconButton
              icon="star"
              label="Keep"
              aria-pressed={isStarred}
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
