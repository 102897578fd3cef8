import '../styles/replays.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Commands } from '../../application/controls/Commands.ts';
import { ReplayLibrary } from '../../application/replay/ReplayLibrary.ts';
import { ReplayViewer } from '../../application/replay/ReplayViewer.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { costOfNewMatch } from '../page/costOfNewMatch.ts';
import type { Screen } from '../page/Screen.ts';
import { Button, Door } from '../parts/Button.tsx';
import { IconButton } from '../parts/IconButton.tsx';
import { endingOf } from './endingOf.ts';
import { Timeline } from './Timeline.tsx';

@injectable()
export class ViewerScreen implements Screen {
  readonly name = 'replay';
  readonly follows = [this.viewer, this.library];

  constructor(
    @inject(ReplayViewer) private readonly viewer: ReplayViewer,
    @inject(ReplayLibrary) private readonly library: ReplayLibrary,
    @inject(ScreenFlow) private readonly flow: ScreenFlow,
    @inject(Commands) commands: Commands,
  ) {
    commands.playToggled.connect(() => flow.current === this.name && viewer.toggle());
  }

  render(): ComponentChild {
    const { viewer, library } = this;
    const { replay, isPlaying, speed } = viewer;
    if (!replay) return undefined;
    const isKept = library.isKept(replay);
    const cost = costOfNewMatch(this.flow);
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
            <Door to="share" flow={this.flow}>
              Share
            </Door>
            <Button onClick={() => this.flow.goBack()}>Back</Button>
          </div>
        </div>
      </>
    );
  }
}
