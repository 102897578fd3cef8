import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { layoutOf } from '../../application/display/CourtLayout.ts';
import { Display } from '../../application/display/Display.ts';
import { LastDevice } from '../../application/input/LastDevice.ts';
import { OnlineSession } from '../../application/lobby/client/OnlineSession.ts';
import type { RoomClient } from '../../application/lobby/client/RoomClient.ts';
import { Router } from '../../application/navigation/Router.ts';
import { ticksIn } from '../../domain/game/index.ts';
import { opposite } from '../../domain/shared/index.ts';
import { Button } from '../components/Button.tsx';
import { Countdown } from '../components/Countdown.tsx';
import { CourtOverlay } from '../components/CourtOverlay.tsx';
import { PauseButton } from '../components/PauseButton.tsx';
import { PlayHints } from '../page/PlayHints.tsx';
import type { Screen } from '../page/Screen.ts';
import { nameOf } from '../text/names.ts';
import { AbsenceNotice } from './AbsenceNotice.tsx';
import { lineStatusOf } from './lineStatusOf.ts';

@injectable()
export class OnlineMatchScreen implements Screen {
  readonly name = 'onlineMatch';

  constructor(
    @inject(OnlineSession) private readonly online: OnlineSession,
    @inject(Router) private readonly router: Router,
    @inject(Display) private readonly display: Display,
    @inject(PlayHints) private readonly hints: PlayHints,
    @inject(LastDevice) private readonly lastDevice: LastDevice,
  ) {}

  render(): ComponentChild {
    const { match, client } = this.online;
    if (!match || !client) return undefined;
    const { setup, game } = match;
    const you = client.room?.you;
    const layout = layoutOf(match, this.display);

    return (
      <div class="screen match" role="application" aria-labelledby="heading" tabIndex={-1} data-first-focus>
        <h1 id="heading" class="unseen">
          {nameOf('left', setup)} against {nameOf('right', setup)}, first to {game.rules.target}
        </h1>
        <CourtOverlay class="calls" layout={layout}>
          <AbsenceNotice client={client} match={match} />
          <Countdown match={match} layout={layout} />
          {you && game.tick < ticksIn(1) && !client.isCutOff && !client.play?.isPaused && (
            <p class={`hint ${you}`}>{this.hints.toMove(you, setup, layout.bottom !== undefined)}</p>
          )}
          <p class="pause-hint line-status">
            {!client.isCutOff && `${you ? '' : 'Watching · '}${lineStatusOf(client)}`}
          </p>
          <PauseButton icon="cross" label="Leave the match" onPress={() => this.online.toggleLeaving()} />
          {this.online.isLeaving && (
            <div class="leaving" role="alert">
              <p>{leavingQuestionFor(client)}</p>
              <div class="pairs">
                <Button onClick={() => this.online.toggleLeaving()}>Stay</Button>
                <Button onClick={() => this.router.reset()}>
                  Leave{this.lastDevice.device === 'gamepad' && ' (B)'}
                </Button>
              </div>
            </div>
          )}
        </CourtOverlay>
      </div>
    );
  }
}

function leavingQuestionFor({ room, play }: RoomClient): string {
  if (!room?.you) return 'Stop watching?';
  if (play?.rollback.present === 0) return 'Play has not begun. Leaving now ends the match with no result.';
  return room.seats[opposite(room.you)]?.isAway
    ? 'Your rival is away. Leaving now ends the match with no result.'
    : 'An online match cannot be paused. Leaving forfeits it.';
}
