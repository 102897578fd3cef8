import '../styles/online.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Nickname } from '../../application/lobby/client/Nickname.ts';
import { OnlineSession } from '../../application/lobby/client/OnlineSession.ts';
import type { RoomClient } from '../../application/lobby/client/RoomClient.ts';
import { Router } from '../../application/navigation/Router.ts';
import { Updates } from '../../application/navigation/Updates.ts';
import { ArenaCatalog } from '../../application/setup/ArenaCatalog.ts';
import { MAX_NICKNAME_LENGTH, type RoomView } from '../../domain/lobby/index.ts';
import { opposite, perSide, SIDES, type Side } from '../../domain/shared/index.ts';
import { Button } from '../components/Button.tsx';
import { FinalScore } from '../components/FinalScore.tsx';
import { Panel } from '../components/Panel.tsx';
import { Hints } from '../page/Hints.tsx';
import type { Screen } from '../page/Screen.ts';
import { Invitation } from './Invitation.tsx';
import { lineStatusOf } from './lineStatusOf.ts';
import { OutsideRoom } from './OutsideRoom.tsx';
import { playerNameOf } from './playerNameOf.ts';
import { explanationOf, headingOf, obstacleIn } from './roomWords.ts';
import { TermsForm } from './TermsForm.tsx';

/** A room before a match and after one. */
@injectable()
export class RoomScreen implements Screen {
  readonly name = 'room';

  constructor(
    @inject(OnlineSession) private readonly online: OnlineSession,
    @inject(Nickname) private readonly nickname: Nickname,
    @inject(ArenaCatalog) private readonly arenas: ArenaCatalog,
    @inject(Router) private readonly router: Router,
    @inject(Updates) private readonly updates: Updates,
    @inject(Hints) private readonly hints: Hints,
  ) {}

  render(): ComponentChild {
    const { online } = this;
    const { client } = online;
    if (!client?.room || !staysOnShow(client))
      return <OutsideRoom online={online} onReload={() => this.updates.apply()} onBack={() => this.router.goBack()} />;

    const { room } = client;
    const { you, seats, result } = room;
    const canPlay = you !== undefined && !room.isClosing && !client.disconnectReason;
    const isInviting = !room.isQuick && !(seats.left && seats.right) && !room.isClosing && !client.disconnectReason;

    return (
      <Panel
        key={result ? 'result' : 'lobby'}
        class={`form wide room ${result ? `result ${result.winner ?? ''}` : ''}`}
        heading={headingOf(room)}
        isAnnounced={result?.how === 'played' && room.playedAs !== undefined}
        footer={this.hints.forMenu()}
      >
        <p class="room-status" role="status">
          {[explanationOf(room), obstacleIn(room, client)].filter(Boolean).join(' ')}
        </p>
        <div class="columns">
          <div class="fields">
            {result && (
              <FinalScore score={result.score} names={perSide((side) => playerNameOf(side, result.names[side]))} />
            )}
            <ul class="seats" aria-live="polite">
              {SIDES.map((side) => this.#seat(side, room))}
            </ul>
            {isInviting && !result && client.hasSeatOfOtherTab && (
              <div class="second-player">
                <p class="aside">This is your own seat. Are two of you playing at this computer, in two windows?</p>
                <Button onClick={() => online.rejoin({ asSecondPlayer: true })}>Take the other seat</Button>
              </div>
            )}
            {isInviting && <Invitation code={client.code!} />}
          </div>
          <div class="fields">
            <TermsForm
              terms={online.proposed ?? room.terms}
              arenas={this.arenas}
              onChange={you === room.host && canPlay ? (terms) => online.propose(terms) : undefined}
            />
          </div>
        </div>
        {!client.disconnectReason && <p class="aside">{lineStatusOf(client)}</p>}
        {this.#buttons(client, room, canPlay)}
      </Panel>
    );
  }

  #buttons({ recording, disconnectReason }: RoomClient, room: RoomView, canPlay: boolean): ComponentChild {
    const { online } = this;
    const { you, seats, result } = room;
    const rival = you && seats[opposite(you)];
    // Nobody else is ever sent to a quick room that has had a match.
    const hasLostStranger = room.isQuick && result && !(canPlay && rival && !rival.isAway);
    const hasIdleStranger = room.isQuick && canPlay && rival?.isIdle;
    const canReady = canPlay && !(hasLostStranger && !rival);
    const isReady = canReady && you && seats[you]?.isReady;
    const canWatch = room.isPlaying && result && !disconnectReason;
    return (
      <div class="pairs">
        {canReady && (
          <Button key={isReady ? 'cancel' : 'ready'} primary onClick={() => online.toggleReady()}>
            {isReady ? 'Cancel ready' : room.playedAs && rival ? 'Rematch' : 'Ready'}
          </Button>
        )}
        {(hasLostStranger || hasIdleStranger) && (
          <Button primary={!canReady || undefined} onClick={() => online.enter('quick')}>
            Find another rival
          </Button>
        )}
        {canWatch && <Button onClick={() => online.watch()}>Watch the match</Button>}
        {recording && recording.ticks > 0 && !isReady && (
          <Button onClick={() => this.router.goTo('replay', { replay: recording })}>Watch replay</Button>
        )}
        <Button primary={(!canReady && !hasLostStranger) || undefined} onClick={() => this.router.goBack()}>
          Leave
        </Button>
      </div>
    );
  }

  #seat(side: Side, room: RoomView): ComponentChild {
    const seat = room.seats[side];
    const state = seat?.isAway ? 'Away' : seat?.isReady ? 'Ready' : 'Not ready';
    return (
      <li key={side} class={side}>
        {side === room.you ? (
          <input
            class="text"
            type="text"
            aria-label="Your name"
            placeholder="Your name"
            maxLength={MAX_NICKNAME_LENGTH}
            value={this.nickname.value}
            onInput={(event) => this.online.rename(event.currentTarget.value)}
          />
        ) : (
          <bdi>
            {seat
              ? playerNameOf(side, seat.name)
              : room.isQuick && !room.result
                ? 'Looking for someone…'
                : 'Empty seat'}
          </bdi>
        )}{' '}
        {seat && <span class={state === 'Ready' ? 'caption badge' : 'caption'}>{state}</span>}
      </li>
    );
  }
}

/** A result stays on the screen when its room closes, or can no longer be reached. */
function staysOnShow({ disconnectReason, room }: RoomClient): boolean {
  return (
    !disconnectReason ||
    (room?.result !== undefined && ['closed', 'gone', 'unreachable', 'roomUnreachable'].includes(disconnectReason))
  );
}
