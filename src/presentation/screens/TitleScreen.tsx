import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { MatchHost } from '../../application/match/MatchHost.ts';
import { humansIn } from '../../application/match/MatchSetup.ts';
import { LastSetup } from '../../application/memory/LastSetup.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { Updates } from '../../application/screens/Updates.ts';
import { Hints } from '../page/Hints.tsx';
import { nameOf, RULES_NAMES } from '../page/names.ts';
import type { Screen } from '../page/Screen.ts';
import { Button, Door } from '../parts/Button.tsx';
import { Logo } from '../parts/Logo.tsx';
import { UpdateOffer } from '../parts/UpdateOffer.tsx';

const EXHIBITION = { left: 'cpu-4', right: 'cpu-4' } as const;

@injectable()
export class TitleScreen implements Screen {
  readonly name = 'title';
  readonly follows = [this.lastSetup, this.updates];

  constructor(
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(ScreenFlow) private readonly flow: ScreenFlow,
    @inject(LastSetup) private readonly lastSetup: LastSetup,
    @inject(Updates) private readonly updates: Updates,
    @inject(Hints) private readonly hints: Hints,
  ) {}

  render(): ComponentChild {
    const { flow } = this;
    const setup = this.lastSetup.value;
    return (
      <div class="screen title">
        <h1>
          <Logo />
        </h1>
        <div class="menu">
          <Button primary onClick={() => this.host.play(setup)}>
            <span class="call">Play</span>{' '}
            <small>
              {nameOf('left', setup)} v {nameOf('right', setup)} · {RULES_NAMES[setup.rules]} · to {setup.target}
            </small>
          </Button>
          <div class="pairs">
            <Button onClick={() => this.#switchPlayers()}>
              {humansIn(setup).length === 2 ? 'One player' : 'Two players'}
            </Button>
            <Door to="setup" flow={flow}>
              Match setup
            </Door>
            <Button onClick={() => this.host.play({ ...setup, ...EXHIBITION })}>Watch CPUs</Button>
            <Door to="replays" flow={flow}>
              Replays
            </Door>
            <Door to="settings" flow={flow}>
              Settings
            </Door>
            <Door to="records" flow={flow}>
              Records
            </Door>
            <Door to="lab" flow={flow}>
              Lab: see how it works
            </Door>
          </div>
          <UpdateOffer updates={this.updates} />
        </div>
        {this.hints.forMenu({ canGoBack: false })}
      </div>
    );
  }

  /** The match waits, so that everyone can find their controls. */
  #switchPlayers(): void {
    this.lastSetup.switchPlayers();
    this.host.open(this.lastSetup.value);
  }
}
