import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Router } from '../../application/navigation/Router.ts';
import { CoachOffer } from '../../application/settings/CoachOffer.ts';
import { LastSetup } from '../../application/settings/LastSetup.ts';
import { ArenaCatalog } from '../../application/setup/ArenaCatalog.ts';
import { humansIn } from '../../application/setup/MatchSetup.ts';
import { Button, ScreenButton } from '../components/Button.tsx';
import { CoachFace } from '../components/CoachFace.tsx';
import { Logo } from '../components/Logo.tsx';
import { UpdateOffer } from '../components/UpdateOffer.tsx';
import { MenuHints } from '../page/MenuHints.tsx';
import type { Screen } from '../page/Screen.ts';
import { nameOf, RULES_NAMES } from '../text/names.ts';

const EXHIBITION = { left: 'cpu-4', right: 'cpu-4' } as const;

@injectable()
export class TitleScreen implements Screen {
  readonly name = 'title';

  constructor(
    @inject(Router) private readonly router: Router,
    @inject(LastSetup) private readonly lastSetup: LastSetup,
    @inject(CoachOffer) private readonly coachOffer: CoachOffer,
    @inject(ArenaCatalog) private readonly arenas: ArenaCatalog,
    @inject(MenuHints) private readonly hints: MenuHints,
  ) {
    router.onShow(this.name, () => coachOffer.markSeen());
  }

  render(): ComponentChild {
    const { router } = this;
    const setup = this.lastSetup.value;
    const arena = this.arenas.find(setup.arena);
    return (
      <div class="screen title">
        <h1>
          <Logo />
        </h1>
        <div class="menu">
          <Button primary onClick={() => router.openMatch({ setup, startsAtOnce: true })}>
            <span class="play-label">Play</span>{' '}
            <small>
              {nameOf('left', setup)} v {nameOf('right', setup)} · {RULES_NAMES[setup.rules]} · to {setup.target}
              {arena && ` · ${arena.name}`}
            </small>
          </Button>
          <div class="button-row">
            <Button onClick={() => this.#switchPlayers()}>
              {humansIn(setup).length === 2 ? 'One player' : 'Two players'}
            </Button>
            <ScreenButton to="setup" label="Match setup" />
            <ScreenButton to="online" label="Online" />
            <ScreenButton to="training" label="Training" />
            <ScreenButton to="settings" label="Settings" />
            <ScreenButton to="replays" label="Replays" />
          </div>
          <div class="button-row secondary">
            <ScreenButton to="records" label="Records" />
            <Button onClick={() => router.openMatch({ setup: { ...setup, ...EXHIBITION }, startsAtOnce: true })}>
              Watch CPUs
            </Button>
            <ScreenButton to="lab" label="Lab" />
          </div>
          <UpdateOffer />
        </div>
        {this.coachOffer.isOpen ? this.#offerCoach() : this.hints.forMenu({ canGoBack: false })}
      </div>
    );
  }

  #offerCoach(): ComponentChild {
    return (
      <div class="coach-offer" role="group" aria-labelledby="offer">
        <CoachFace />
        <p id="offer">New to Pong? I can coach you.</p>
        <Button onClick={() => this.router.goTo('coach')}>Yes</Button>
        <Button onClick={() => this.coachOffer.close()}>No</Button>
      </div>
    );
  }

  /** The match waits, so that everyone can find their controls. */
  #switchPlayers(): void {
    this.lastSetup.switchPlayers();
    this.router.openMatch({ setup: this.lastSetup.value });
  }
}
