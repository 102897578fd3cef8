import '../styles/online.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Arenas } from '../../application/arenas/Arenas.ts';
import { Commands } from '../../application/controls/Commands.ts';
import { MatchHost } from '../../application/match/MatchHost.ts';
import type { Guest } from '../../application/online/client/Guest.ts';
import { Nickname } from '../../application/online/client/Nickname.ts';
import { Online } from '../../application/online/client/Online.ts';
import { LONGEST_NAME, type Farewell, type RoomView } from '../../application/online/protocol/messages.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { Updates } from '../../application/screens/Updates.ts';
import { SIDES, type Side } from '../../domain/geometry/Side.ts';
import { Hints } from '../page/Hints.tsx';
import { SIDE_NUMBERS } from '../page/names.ts';
import type { Screen } from '../page/Screen.ts';
import { Button } from '../parts/Button.tsx';
import { Panel } from '../parts/Panel.tsx';
import { FAREWELLS } from './farewells.ts';
import { Invitation } from './Invitation.tsx';
import { lineStatusOf } from './lineStatusOf.ts';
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
    commands.playToggled.connect(() => flow.current === this.name && online.ready());
  }

  render(): ComponentChild {
    const { guest } = this.online;
    // A room that closes after a match still has its result to show.
    const farewell = guest?.farewell === 'closed' && guest.room?.result ? undefined : guest?.farewell;
    if (!guest?.room || farewell) return this.#outside(farewell);

    const { room, recording } = guest;
    const { you, seats, result } = room;
    const isReady = Boolean(you && seats[you]?.isReady);
    const canPlay = you && !room.isClosing && !guest.farewell;
    const isInviting = !room.isQuick && !(seats.left && seats.right);

    return (
      <Panel
        key={result ? 'result' : 'lobby'}
        class={`form wide room ${result ? `result ${result.winner ?? ''}` : ''}`}
        heading={headingOf(room)}
        isAnnounced={result?.how === 'played' && room.hasPlayed}
        footer={this.hints.forMenu()}
      >
        <div class="columns">
          <div class="fields">
            {result && (
              <p class="final-score">
                <span class="left">{result.score.left}</span> – <span class="right">{result.score.right}</span>
              </p>
            )}
            <ul class="seats" aria-live="polite">
              {SIDES.map((side) => this.#seat(side, guest, room))}
            </ul>
            {isInviting && <Invitation code={guest.code!} />}
          </div>
          <div class="fields">
            <TermsForm
              terms={this.online.proposed ?? room.terms}
              arenas={this.arenas}
              onChange={you === room.host && canPlay ? (terms) => this.online.propose(terms) : undefined}
            />
          </div>
        </div>
        <p class="aside">
          {room.isClosing || guest.farewell
            ? 'The server is stopping, so there can be no more matches here.'
            : lineStatusOf(guest)}
        </p>
        <div class="pairs">
          {canPlay && (
            <Button primary onClick={() => this.online.ready()}>
              {isReady ? 'Waiting…' : room.hasPlayed ? 'Rematch' : 'Ready'}
            </Button>
          )}
          {recording && recording.ticks > 0 && !isReady && (
            <Button onClick={() => this.host.replayWanted.emit(recording)}>Watch replay</Button>
          )}
          <Button primary={!canPlay || undefined} onClick={() => this.flow.goBack()}>
            Leave
          </Button>
        </div>
      </Panel>
    );
  }

  #seat(side: Side, guest: Guest, room: RoomView): ComponentChild {
    const seat = room.seats[side];
    const state = guest.secondsLeftFor(side) !== undefined ? 'Away' : seat?.isReady ? 'Ready' : 'Not ready';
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

  #outside(farewell: Farewell | undefined): ComponentChild {
    const wasInside = this.online.guest?.room !== undefined;
    const shouldReload = farewell === 'version' || farewell === 'misbehaved';
    return (
      <Panel
        key={farewell ?? 'joining'}
        class={farewell ? '' : 'waiting'}
        heading={farewell ? 'Play online' : 'Joining…'}
      >
        {farewell && (
          <p class="aside" role="alert">
            {FAREWELLS[wasInside && (farewell === 'unreachable' || farewell === 'gone') ? 'lost' : farewell]}
          </p>
        )}
        <div class="pairs">
          {shouldReload && (
            <Button primary onClick={() => this.updates.apply()}>
              Reload
            </Button>
          )}
          <Button primary={!shouldReload || undefined} onClick={() => this.flow.goBack()}>
            Back
          </Button>
        </div>
      </Panel>
    );
  }
}

function playerNameOf(side: Side, name: string): string {
  return name || `Player ${SIDE_NUMBERS[side]}`;
}

function headingOf(room: RoomView): string {
  const { result, you, isQuick } = room;
  if (!result) return you ? (isQuick ? 'Quick match' : 'Play a friend') : 'Watching';
  if (!result.winner) return 'Time is up';
  const verdict =
    result.winner === you && room.hasPlayed
      ? 'You win'
      : `${playerNameOf(result.winner, result.names[result.winner])} wins`;
  return result.how === 'forfeit' ? `${verdict} by forfeit` : verdict;
}
