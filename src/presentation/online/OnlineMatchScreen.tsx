import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Commands } from '../../application/controls/Commands.ts';
import { LastDevice } from '../../application/controls/LastDevice.ts';
import { layoutOf } from '../../application/court/CourtLayout.ts';
import { Display } from '../../application/court/Display.ts';
import { MatchHost } from '../../application/match/MatchHost.ts';
import type { Guest } from '../../application/online/client/Guest.ts';
import { Online } from '../../application/online/client/Online.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { ticksIn } from '../../domain/game/time.ts';
import { opposite } from '../../domain/geometry/Side.ts';
import { Signal } from '../../domain/signal/Signal.ts';
import { nameOf } from '../page/names.ts';
import { PlayHints } from '../page/PlayHints.tsx';
import type { Screen } from '../page/Screen.ts';
import { Button } from '../parts/Button.tsx';
import { Countdown } from '../parts/Countdown.tsx';
import { CourtOverlay } from '../parts/CourtOverlay.tsx';
import { PauseButton } from '../parts/PauseButton.tsx';
import { AbsenceNotice } from './AbsenceNotice.tsx';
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
    @inject(PlayHints) private readonly hints: PlayHints,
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
    const { setup, game } = match;
    const you = guest.room?.you;
    const layout = layoutOf(match, this.display);

    return (
      <div class="screen match" role="application" aria-labelledby="heading" tabIndex={-1} data-first-focus>
        <h1 id="heading" class="unseen">
          {nameOf('left', setup)} against {nameOf('right', setup)}, first to {game.rules.target}
        </h1>
        <CourtOverlay class="calls" layout={layout}>
          <AbsenceNotice guest={guest} match={match} />
          <Countdown match={match} layout={layout} />
          {you && game.tick < ticksIn(1) && !guest.isCutOff && !guest.play?.isPaused && (
            <p class={`hint ${you}`}>{this.hints.toMove(you, setup, layout.bottom !== undefined)}</p>
          )}
          <p class="pause-hint line-status">{!guest.isCutOff && `${you ? '' : 'Watching · '}${lineStatusOf(guest)}`}</p>
          <PauseButton icon="cross" label="Leave the match" onPress={() => this.#toggleLeaving()} />
          {this.#isLeaving && (
            <div class="leaving" role="alert">
              <p>{leavingQuestionFor(guest)}</p>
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

  #toggleLeaving(): void {
    this.#isLeaving = !this.#isLeaving;
    this.changed.emit();
  }
}

function leavingQuestionFor({ room, play }: Guest): string {
  if (!room?.you) return 'Stop watching?';
  if (play?.rollback.present === 0) return 'Play has not begun. Leaving now ends the match with no result.';
  return room.seats[opposite(room.you)]?.isAway
    ? 'Your rival is away. Leaving now ends the match with no result.'
    : 'An online match cannot be paused. Leaving forfeits it.';
}
