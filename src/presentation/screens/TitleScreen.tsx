import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Arenas } from '../../application/arenas/Arenas.ts';
import { MatchHost } from '../../application/match/MatchHost.ts';
import { humansIn } from '../../application/match/MatchSetup.ts';
import { LastSetup } from '../../application/memory/LastSetup.ts';
import { Welcome } from '../../application/memory/Welcome.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { Updates } from '../../application/screens/Updates.ts';
import { Hints } from '../page/Hints.tsx';
import { nameOf, RULES_NAMES } from '../page/names.ts';
import type { Screen } from '../page/Screen.ts';
import { Button, Door } from '../parts/Button.tsx';
import { CoachFace } from '../parts/CoachFace.tsx';
import { Logo } from '../parts/Logo.tsx';
import { UpdateOffer } from '../parts/UpdateOffer.tsx';

const EXHIBITION = { left: 'cpu-4', right: 'cpu-4' } as const;

@injectable()
export class TitleScreen implements Screen {
  readonly name = 'title';
  readonly follows = [this.lastSetup, this.updates, this.welcome, this.arenas];

  constructor(
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(ScreenFlow) private readonly flow: ScreenFlow,
    @inject(LastSetup) private readonly lastSetup: LastSetup,
    @inject(Updates) private readonly updates: Updates,
    @inject(Welcome) private readonly welcome: Welcome,
    @inject(Arenas) private readonly arenas: Arenas,
    @inject(Hints) private readonly hints: Hints,
  ) {}

  render(): ComponentChild {
    const { flow } = this;
    const setup = this.lastSetup.value;
    const arena = this.arenas.find(setup.arena);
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
              {arena && ` · ${arena.name}`}
            </small>
          </Button>
          <div class="pairs">
            <Button onClick={() => this.#switchPlayers()}>
              {humansIn(setup).length === 2 ? 'One player' : 'Two players'}
            </Button>
            <Door to="setup" flow={flow}>
              Match setup
            </Door>
            <Door to="online" flow={flow}>
              Online
            </Door>
            <Door to="training" flow={flow}>
              Training
            </Door>
            <Door to="settings" flow={flow}>
              Settings
            </Door>
            <Door to="replays" flow={flow}>
              Replays
            </Door>
          </div>
          <div class="pairs lesser">
            <Door to="records" flow={flow}>
              Records
            </Door>
            <Button onClick={() => this.host.play({ ...setup, ...EXHIBITION })}>Watch CPUs</Button>
            <Door to="lab" flow={flow}>
              Lab
            </Door>
          </div>
          <UpdateOffer updates={this.updates} />
        </div>
        {this.welcome.isOffering() ? this.#offerCoach() : this.hints.forMenu({ canGoBack: false })}
      </div>
    );
  }

  #offerCoach(): ComponentChild {
    return (
      <div class="offer" role="group" aria-labelledby="offer">
        <CoachFace />
        <p id="offer">New to Pong? I can coach you.</p>
        <Button onClick={() => this.flow.changeTo('coach')}>Yes</Button>
        <Button onClick={() => this.welcome.decline()}>No</Button>
      </div>
    );
  }

  /** The match waits, so that everyone can find their controls. */
  #switchPlayers(): void {
    this.lastSetup.switchPlayers();
    this.host.open(this.lastSetup.value);
  }
}
