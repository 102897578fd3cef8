import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { MatchHost } from '../../application/match/MatchHost.ts';
import type { Screen } from '../page/Screen.ts';
import { Button } from '../parts/Button.tsx';
import { Panel } from '../parts/Panel.tsx';

@injectable()
export class PauseScreen implements Screen {
  readonly name = 'pause';

  constructor(@inject(MatchHost) private readonly host: MatchHost) {}

  render(): ComponentChild {
    return (
      <Panel heading="Paused">
        <div class="menu">
          <Button primary onClick={() => this.host.resume()}>
            Resume
          </Button>
          <Button onClick={() => this.host.rematch()}>Start again</Button>
          <Button onClick={() => this.host.leave()}>Quit to title</Button>
        </div>
      </Panel>
    );
  }
}
