import '../styles/online.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Lobby } from '../../application/lobby/Lobby.ts';
import type { RoomClient } from '../../application/lobby/RoomClient.ts';
import { Router } from '../../application/navigation/Router.ts';
import { ArenaCatalog } from '../../application/setup/ArenaCatalog.ts';
import type { RoomView } from '../../domain/lobby/index.ts';
import { opposite, perSide } from '../../domain/shared/index.ts';
import { BackButton, Button } from '../components/Button.tsx';
import { FinalScore } from '../components/FinalScore.tsx';
import { Panel } from '../components/Panel.tsx';
import type { Screen } from '../page/Screen.ts';
import { ConnectionStatus } from './ConnectionStatus.tsx';
import { Invitation } from './Invitation.tsx';
import { NotInRoomPanel } from './NotInRoomPanel.tsx';
import { explanationOf, headingOf, playerNameOf, waitingReasonOf } from './roomText.ts';
import { SeatList } from './SeatList.tsx';
import { TermsForm } from './TermsForm.tsx';

/** A room before a match and after one. */
@injectable()
export class RoomScreen implements Screen {
  readonly name = 'room';

  constructor(
    @inject(Lobby) private readonly lobby: Lobby,
    @inject(ArenaCatalog) private readonly arenas: ArenaCatalog,
    @inject(Router) private readonly router: Router,
  ) {}

  render(): ComponentChild {
    const { lobby } = this;
    const { client } = lobby;
    if (!client?.room || !isRoomShown(client)) return <NotInRoomPanel lobby={lobby} />;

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
      >
        <p class="room-status" role="status">
          {[explanationOf(room), waitingReasonOf(room, client)].filter(Boolean).join(' ')}
        </p>
        <div class="columns">
          <div class="fields">
            {result && (
              <FinalScore score={result.score} names={perSide((side) => playerNameOf(side, result.names[side]))} />
            )}
            <SeatList room={room} lobby={lobby} />
            {isInviting && !result && client.hasSeatOfOtherTab && (
              <div class="second-player">
                <p class="note">This is your own seat. Are two of you playing at this computer, in two windows?</p>
                <Button onClick={() => lobby.rejoin('leave')}>Take the other seat</Button>
              </div>
            )}
            {isInviting && <Invitation code={client.connection.code.value!} />}
          </div>
          <div class="fields">
            <TermsForm
              terms={client.terms!}
              arenas={this.arenas}
              onChange={you === room.host && canPlay ? (terms) => client.proposeTerms(terms) : undefined}
            />
          </div>
        </div>
        {!client.disconnectReason && (
          <p class="note">
            <ConnectionStatus client={client} />
          </p>
        )}
        {this.#buttons(client, room, canPlay)}
      </Panel>
    );
  }

  #buttons(client: RoomClient, room: RoomView, canPlay: boolean): ComponentChild {
    const { disconnectReason } = client;
    const recording = client.replay?.recording;
    const { you, seats, result } = room;
    const rival = you && seats[opposite(you)];
    // Nobody else is ever sent to a quick room that has had a match.
    const hasLostStranger = room.isQuick && result && !(canPlay && rival && !rival.isAway);
    const hasIdleStranger = room.isQuick && canPlay && rival?.isIdle;
    const canReady = canPlay && !(hasLostStranger && !rival);
    const isReady = canReady && you && seats[you]?.isReady;
    const canWatch = room.isPlaying && result && !disconnectReason;
    return (
      <div class="button-row">
        {canReady && (
          <Button key={isReady ? 'cancel' : 'ready'} primary onClick={() => client.toggleReady()}>
            {isReady ? 'Cancel ready' : room.playedAs && rival ? 'Rematch' : 'Ready'}
          </Button>
        )}
        {(hasLostStranger || hasIdleStranger) && (
          <Button primary={!canReady} onClick={() => this.lobby.enter('quick')}>
            Find another rival
          </Button>
        )}
        {canWatch && <Button onClick={() => client.watch()}>Watch the match</Button>}
        {recording && recording.ticks > 0 && !isReady && (
          <Button onClick={() => this.router.goTo('replay', { replay: recording })}>Watch replay</Button>
        )}
        <BackButton primary={!canReady && !hasLostStranger} label="Leave" />
      </div>
    );
  }
}

/** A result stays on the screen when its room closes, or can no longer be reached. */
function isRoomShown({ disconnectReason, room }: RoomClient): boolean {
  return (
    !disconnectReason ||
    (room?.result !== undefined && ['closed', 'gone', 'unreachable', 'roomUnreachable'].includes(disconnectReason))
  );
}
