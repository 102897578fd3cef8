import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { MatchHost } from '../../application/match/MatchHost.ts';
import { DEFAULT_SETUP } from '../../application/match/MatchSetup.ts';
import { Notices } from '../../application/screens/Notices.ts';
import type { Screen } from '../page/Screen.ts';
import { Button } from '../parts/Button.tsx';
import { Logo } from '../parts/Logo.tsx';

@injectable()
export class TitleScreen implements Screen {
  readonly name = 'title';

  constructor(
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(Notices) private readonly notices: Notices,
  ) {}

  render(): ComponentChild {
    return (
      <div class="screen title">
        <h1>
          <Logo />
        </h1>
        <div class="menu">
          {this.notices.all.map((notice) => (
            <p key={notice} class="notice" role="alert">
              {notice}
            </p>
          ))}
          <Button primary onClick={() => this.host.play(DEFAULT_SETUP)}>
            Play
          </Button>
          <Button onClick={() => this.host.open({ ...DEFAULT_SETUP, right: 'human' })}>Two players</Button>
        </div>
      </div>
    );
  }
}
