import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Lobby } from '../../application/lobby/Lobby.ts';
import { BackButton, Button } from '../components/Button.tsx';
import { Panel } from '../components/Panel.tsx';
import type { Screen } from '../page/Screen.ts';
import { DISCONNECT_MESSAGES } from './disconnectMessages.ts';

@injectable()
export class OnlineScreen implements Screen {
  readonly name = 'online';

  constructor(@inject(Lobby) private readonly lobby: Lobby) {}

  render(): ComponentChild {
    const { isAvailable } = this.lobby;
    const text = isAvailable
      ? 'Make a room and send its link to a friend, or be paired with a stranger. Nobody needs an account.'
      : DISCONNECT_MESSAGES.unreachable;
    return (
      <Panel key={String(isAvailable)} heading="Play online">
        <p class="note" role="status">
          {isAvailable === undefined ? 'Looking for the server…' : text}
        </p>
        <div class="menu">
          {isAvailable && (
            <>
              <Button primary onClick={() => this.lobby.enter('new')}>
                Play a friend
              </Button>
              <Button onClick={() => this.lobby.enter('quick')}>Quick match</Button>
            </>
          )}
          <BackButton primary={!isAvailable} />
        </div>
      </Panel>
    );
  }
}
