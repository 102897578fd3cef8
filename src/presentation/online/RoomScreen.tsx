import '../styles/online.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Arenas } from '../../application/arenas/Arenas.ts';
import { Commands } from '../../application/controls/Commands.ts';
import { MatchHost } from '../../application/match/MatchHost.ts';
import type { Guest } from '../../application/online/client/Guest.ts';
import { Nickname } from '../../application/online/client/Nickname.ts';
import { Online } from '../../application/online/client/Online.ts';
import { LONGEST_NAME, type RoomView } from '../../application/online/protocol/messages.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { Updates } from '../../application/screens/Updates.ts';
import { opposite, perSide, SIDES, type Side } from '../../domain/geometry/Side.ts';
import { Hints } from '../page/Hints.tsx';
import type { Screen } from '../page/Screen.ts';
import { Button } from '../parts/Button.tsx';
import { FinalScore } from '../parts/FinalScore.tsx';
import { Panel } from '../parts/Panel.tsx';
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
  readonly follows = [this.online, this.nickname];

  constructor(
    @inject(Online) private readonly online: Online,
    @inject(Nickname) private readonly nickname: Nickname,
    @inject(Arenas) private readonly arenas: Arenas,
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(ScreenFlow) private readonly flow: ScreenFlow,
    @inject(Updates) private readonly updates: Updates,
    @inject(Hints) private readonly hints: Hints,
    @inject(Commands) commands: Commands,
  ) {
    commands.playToggled.connect(() => flow.current === this.name && online.toggleReady());
  }

  render(): ComponentChild {
    const { online } = this;
    const { guest } = online;
    if (!guest?.room || !staysOnShow(guest))
      return <OutsideRoom online={online} onReload={() => this.updates.apply()} onBack={() => this.flow.goBack()} />;

    const { room } = guest;
    const { you, seats, result } = room;
    const canPlay = you !== undefined && !room.isClosing && !guest.farewell;
    const isInviting = !room.isQuick && !(seats.left && seats.right) && !room.isClosing && !guest.farewell;

    return (
      <Panel
        key={result ? 'result' : 'lobby'}
        class={`form wide room ${result ? `result ${result.winner ?? ''}` : ''}`}
        heading={headingOf(room)}
        isAnnounced={result?.how === 'played' && room.playedAs !== undefined}
        footer={this.hints.forMenu()}
      >
        <p class="room-status" role="status">
          {[explanationOf(room), obstacleIn(room, guest)].filter(Boolean).join(' ')}
        </p>
        <div class="columns">
          <div class="fields">
            {result && (
              <FinalScore score={result.score} names={perSide((side) => playerNameOf(side, result.names[side]))} />
            )}
            <ul class="seats" aria-live="polite">
              {SIDES.map((side) => this.#seat(side, room))}
            </ul>
            {isInviting && !result && guest.hasSeatOfOtherTab && (
              <div class="second-player">
                <p class="aside">This is your own seat. Are two of you playing at this computer, in two windows?</p>
                <Button onClick={() => online.rejoin({ asSecondPlayer: true })}>Take the other seat</Button>
              </div>
            )}
            {isInviting && <Invitation code={guest.code!} />}
          </div>
          <div class="fields">
            <TermsForm
              terms={online.proposed ?? room.terms}
              arenas={this.arenas}
              onChange={you === room.host && canPlay ? (terms) => online.propose(terms) : undefined}
            />
          </div>
        </div>
        {!guest.farewell && <p class="aside">{lineStatusOf(guest)}</p>}
        {this.#buttons(guest, room, canPlay)}
      </Panel>
    );
  }

  #buttons({ recording, farewell }: Guest, room: RoomView, canPlay: boolean): ComponentChild {
    const { online } = this;
    const { you, seats, result } = room;
    const rival = you && seats[opposite(you)];
    // Nobody else is ever sent to a quick room that has had a match.
    const hasLostStranger = room.isQuick && result && !(canPlay && rival && !rival.isAway);
    const hasIdleStranger = room.isQuick && canPlay && rival?.isIdle;
    const canReady = canPlay && !(hasLostStranger && !rival);
    const isReady = canReady && you && seats[you]?.isReady;
    const canWatch = room.isPlaying && result && !farewell;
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
          <Button onClick={() => this.host.replayWanted.emit(recording)}>Watch replay</Button>
        )}
        <Button primary={(!canReady && !hasLostStranger) || undefined} onClick={() => this.flow.goBack()}>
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
            maxLength={LONGEST_NAME}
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
function staysOnShow({ farewell, room }: Guest): boolean {
  return (
    !farewell || (room?.result !== undefined && ['closed', 'gone', 'unreachable', 'roomUnreachable'].includes(farewell))
  );
}
