import '../styles/replays.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Router } from '../../application/navigation/Router.ts';
import { ReplayLibrary } from '../../application/replay/ReplayLibrary.ts';
import { ReplaySession } from '../../application/replay/ReplaySession.ts';
import { Button, ScreenButton } from '../components/Button.tsx';
import { IconButton } from '../components/IconButton.tsx';
import type { Screen } from '../page/Screen.ts';
import { newMatchWarning } from '../text/newMatchWarning.ts';
import { endingOf } from './endingOf.ts';
import { Timeline } from './Timeline.tsx';

@injectable()
export class ReplayScreen implements Screen {
  readonly name = 'replay';

  constructor(
    @inject(ReplaySession) private readonly viewer: ReplaySession,
    @inject(ReplayLibrary) private readonly library: ReplayLibrary,
    @inject(Router) private readonly router: Router,
  ) {}

  render(): ComponentChild {
    const { viewer, library } = this;
    const { replay, isPlaying, speed } = viewer;
    if (!replay) return undefined;
    const isKept = library.isKept(replay);
    const cost = newMatchWarning(this.router);
    const remarks = [endingOf(replay.recording, !replay.winner), cost && `Taking over ${cost}`].filter(Boolean);

    return (
      <>
        {remarks.length > 0 && (
          <p class="remarks caption">
            {remarks.map((remark) => (
              <span key={remark}>{remark} </span>
            ))}
          </p>
        )}
        <div class="screen viewer">
          <h1 class="unseen">Replay</h1>
          <Timeline replay={replay} viewer={viewer} />
          <div class="transport">
            <IconButton icon="stepBack" label="Step back" onClick={() => viewer.step(-1)} />
            <IconButton
              primary
              icon={isPlaying ? 'pause' : 'play'}
              label={isPlaying ? 'Pause' : 'Play'}
              onClick={() => viewer.toggle()}
            />
            <IconButton icon="stepForward" label="Step forward" onClick={() => viewer.step(1)} />
            <button
              type="button"
              class="button speed"
              aria-label={`Speed ${speed}x`}
              onClick={() => viewer.nextSpeed()}
            >
              {speed}x
            </button>
            <Button onClick={() => viewer.playBestRally()}>Best rally</Button>
          </div>
          <div class="transport">
            <button
              type="button"
              class="button"
              aria-label="Take over from here"
              aria-disabled={!viewer.canTakeOver}
              onClick={() => viewer.takeOver()}
            >
              Take over<span class="when-roomy"> from here</span>
            </button>
            <IconButton icon="star" label="Keep" isOn={isKept} onClick={() => void library.save(replay, !isKept)} />
            <ScreenButton to="share" router={this.router}>
              Share
            </ScreenButton>
            <Button onClick={() => this.router.goBack()}>Back</Button>
          </div>
        </div>
      </>
    );
  }
}
