import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Router } from '../../application/navigation/Router.ts';
import { Notices } from '../../application/notices/Notices.ts';
import { MatchHost } from '../../application/session/MatchHost.ts';
import { Button, ScreenButton } from '../components/Button.tsx';
import { FinalScore } from '../components/FinalScore.tsx';
import { FullScreenButton } from '../components/FullScreenButton.tsx';
import { Panel } from '../components/Panel.tsx';
import { Hints } from '../page/Hints.tsx';
import type { Screen } from '../page/Screen.ts';
import { scoreOf } from '../text/results.ts';

@injectable()
export class PauseScreen implements Screen {
  readonly name = 'pause';
  readonly follows = [];

  constructor(
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(Router) private readonly router: Router,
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
            <ScreenButton to="settings" router={this.router}>
              Settings
            </ScreenButton>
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
