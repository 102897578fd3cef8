import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { OnlineSession } from '../../application/lobby/client/OnlineSession.ts';
import { Router } from '../../application/navigation/Router.ts';
import { Button } from '../components/Button.tsx';
import { Panel } from '../components/Panel.tsx';
import { Hints } from '../page/Hints.tsx';
import type { Screen } from '../page/Screen.ts';
import { DISCONNECT_MESSAGES } from './disconnectMessages.ts';

@injectable()
export class OnlineScreen implements Screen {
  readonly name = 'online';

  constructor(
    @inject(OnlineSession) private readonly online: OnlineSession,
    @inject(Router) private readonly router: Router,
    @inject(Hints) private readonly hints: Hints,
  ) {}

  render(): ComponentChild {
    const { isAvailable } = this.online;
    const words = isAvailable
      ? 'Make a room and send its link to a friend, or be paired with a stranger. Nobody needs an account.'
      : DISCONNECT_MESSAGES.unreachable;
    return (
      <Panel key={String(isAvailable)} heading="Play online" footer={this.hints.forMenu()}>
        <p class="aside" role="status">
          {isAvailable === undefined ? 'Looking for the server…' : words}
        </p>
        <div class="menu">
          {isAvailable && (
            <>
              <Button primary onClick={() => this.online.enter('new')}>
                Play a friend
              </Button>
              <Button onClick={() => this.online.enter('quick')}>Quick match</Button>
            </>
          )}
          <Button primary={!isAvailable || undefined} onClick={() => this.router.goBack()}>
            Back
          </Button>
        </div>
      </Panel>
    );
  }
}
