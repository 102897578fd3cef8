import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Commands } from '../../application/controls/Commands.ts';
import { LastDevice } from '../../application/controls/LastDevice.ts';
import { layoutOf } from '../../application/court/CourtLayout.ts';
import { Display } from '../../application/court/Display.ts';
import type { Match } from '../../application/match/Match.ts';
import { MatchHost } from '../../application/match/MatchHost.ts';
import type { Guest } from '../../application/online/client/Guest.ts';
import { Online } from '../../application/online/client/Online.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { ticksIn } from '../../domain/game/time.ts';
import { SIDES } from '../../domain/geometry/Side.ts';
import { Signal } from '../../domain/signal/Signal.ts';
import { Hints } from '../page/Hints.tsx';
import { nameOf } from '../page/names.ts';
import type { Screen } from '../page/Screen.ts';
import { Button } from '../parts/Button.tsx';
import { CourtOverlay } from '../parts/CourtOverlay.tsx';
import { PauseButton } from '../parts/PauseButton.tsx';
import { lineStatusOf } from './lineStatusOf.ts';

@injectable()
export class OnlineMatchScreen implements Screen {
  readonly name = 'onlineMatch';
  readonly changed = new Signal();
  readonly follows = [this];
  #isLeaving = false;

  constructor(
    @inject(Online) private readonly online: Online,
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(ScreenFlow) flow: ScreenFlow,
    @inject(Display) private readonly display: Display,
    @inject(Hints) private readonly hints: Hints,
    @inject(LastDevice) private readonly lastDevice: LastDevice,
    @inject(Commands) commands: Commands,
  ) {
    flow.changed.connect(() => (this.#isLeaving = false));
    commands.playToggled.connect(() => flow.current === this.name && this.#toggleLeaving());
    commands.leaveConfirmed.connect(() => this.#isLeaving && host.leave());
  }

  render(): ComponentChild {
    const { match } = this.host;
    const { guest } = this.online;
    if (!match || !guest) return undefined;
    const { setup, game, countdown } = match;
    const you = guest.room?.you;
    const layout = layoutOf(match, this.display);

    return (
      <div class="screen match" role="application" aria-labelledby="heading" tabIndex={-1} data-first-focus>
        <h1 id="heading" class="unseen">
          {nameOf('left', setup)} against {nameOf('right', setup)}, first to {game.rules.target}
        </h1>
        <CourtOverlay class="calls" layout={layout}>
          <div role="status">{this.#notice(guest, match)}</div>
          {countdown > 0 && (
            <p key={countdown} class="countdown">
              {countdown}
            </p>
          )}
          {you && game.tick < ticksIn(1) && (
            <p class={`hint ${you}`}>{this.hints.toMove(you, setup, layout.bottom !== undefined)}</p>
          )}
          <p class="pause-hint line-status">
            {guest.isConnected && `${you ? '' : 'Watching · '}${lineStatusOf(guest)}`}
          </p>
          <PauseButton icon="cross" label="Leave the match" onPress={() => this.#toggleLeaving()} />
          {this.#isLeaving && (
            <div class="leaving" role="alert">
              <p>{you ? 'An online match cannot be paused. Leaving forfeits it.' : 'Stop watching?'}</p>
              <div class="pairs">
                <Button onClick={() => this.#toggleLeaving()}>Stay</Button>
                <Button onClick={() => this.host.leave()}>Leave{this.lastDevice.device === 'gamepad' && ' (B)'}</Button>
              </div>
            </div>
          )}
        </CourtOverlay>
      </div>
    );
  }

  /** The match never stands still without saying why, and for how long. */
  #notice(guest: Guest, { setup }: Match): ComponentChild {
    if (!guest.isConnected || !guest.play?.rollback.canAdvance) return <p class="prompt absence">Reconnecting…</p>;
    const away = SIDES.find((side) => side !== guest.room?.you && guest.secondsLeftFor(side) !== undefined);
    return (
      away && (
        <p class="prompt absence">
          <span>
            <bdi>{nameOf(away, setup)}</bdi> is away, and forfeits in{' '}
            <b role="timer" aria-live="off">
              {guest.secondsLeftFor(away)} s
            </b>
          </span>
        </p>
      )
    );
  }

  #toggleLeaving(): void {
    this.#isLeaving = !this.#isLeaving;
    this.changed.emit();
  }
}
