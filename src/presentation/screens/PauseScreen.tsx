import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { MatchHost } from '../../application/match/MatchHost.ts';
import { Notices } from '../../application/screens/Notices.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { Hints } from '../page/Hints.tsx';
import { scoreOf } from '../page/results.ts';
import type { Screen } from '../page/Screen.ts';
import { Button, Door } from '../parts/Button.tsx';
import { FinalScore } from '../parts/FinalScore.tsx';
import { FullScreenButton } from '../parts/FullScreenButton.tsx';
import { Panel } from '../parts/Panel.tsx';

@injectable()
export class PauseScreen implements Screen {
  readonly name = 'pause';
  readonly follows = [];

  constructor(
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(ScreenFlow) private readonly flow: ScreenFlow,
    @inject(Notices) private readonly notices: Notices,
    @inject(Hints) private readonly hints: Hints,
  ) {}

  render(): ComponentChild {
    const { match } = this.host;
    const sequel = match?.sequel;
    return (
      <Panel class="paused" heading="Paused" footer={this.hints.forMenu()}>
        {match && <FinalScore {...scoreOf(match)} />}
        <div class="menu">
          <Button primary onClick={() => this.host.resume()}>
            Resume
          </Button>
          <div class="pairs">
            <Door to="settings" flow={this.flow}>
              Settings
            </Door>
            <FullScreenButton notices={this.notices} />
            <Button onClick={() => this.host.rematch()}>Start again</Button>
            <Button onClick={() => this.host.leave()}>Quit to title</Button>
            {sequel && <Button onClick={() => sequel.open()}>{sequel.name}</Button>}
          </div>
        </div>
      </Panel>
    );
  }
}
