import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Online } from '../../application/online/client/Online.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { Hints } from '../page/Hints.tsx';
import type { Screen } from '../page/Screen.ts';
import { Button } from '../parts/Button.tsx';
import { Panel } from '../parts/Panel.tsx';
import { FAREWELLS } from './farewells.ts';

@injectable()
export class OnlineScreen implements Screen {
  readonly name = 'online';
  readonly follows = [this.online];

  constructor(
    @inject(Online) private readonly online: Online,
    @inject(ScreenFlow) private readonly flow: ScreenFlow,
    @inject(Hints) private readonly hints: Hints,
  ) {}

  render(): ComponentChild {
    const { isAvailable } = this.online;
    const words = isAvailable
      ? 'Make a room and send its link to a friend, or be paired with a stranger. Nobody needs an account.'
      : FAREWELLS.unreachable;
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
          <Button primary={!isAvailable || undefined} onClick={() => this.flow.goBack()}>
            Back
          </Button>
        </div>
      </Panel>
    );
  }
}
