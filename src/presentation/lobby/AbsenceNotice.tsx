import type { ComponentChild, JSX } from 'preact';
import type { Match } from '../../application/game/Match.ts';
import type { RoomClient } from '../../application/lobby/RoomClient.ts';
import { needsPauseWarning } from '../../domain/lobby/index.ts';
import { SIDES } from '../../domain/shared/index.ts';
import { nameOf } from '../text/names.ts';

interface Props {
  readonly client: RoomClient;
  readonly match: Match;
}

/** Says who is away from the match, and how long they have to come back. */
export function AbsenceNotice({ client, match }: Props): JSX.Element {
  const absence = absenceText(client, match);
  const isStill = client.isCutOff || client.netcode.match?.isPaused;
  // Over a still court it is a card, in the half without the ball. Over a moving ball it is plain text.
  const card = isStill ? absence : undefined;
  const text = isStill ? undefined : (absence ?? pauseWarning(client));
  return (
    <div role="status">
      {card && <p class={`absence ${match.frame.ball.x > 0 ? 'left' : 'right'}`}>{card}</p>}
      {text && <p class="pause-warning">{text}</p>}
    </div>
  );
}

function absenceText(client: RoomClient, { setup }: Match): ComponentChild {
  const you = client.room?.you;
  const own = you && client.graceSecondsLeft(you);
  if (own === 0) return 'Reconnecting… The match may have ended without you.';
  if (own !== undefined) return <>Reconnecting… {timer(own)} left to get back, or you may forfeit</>;
  if (client.isCutOff) return 'Reconnecting…';

  const away = SIDES.filter((side) => client.graceSecondsLeft(side) !== undefined);
  if (!away[0]) return undefined;
  const seconds = timer(Math.max(...away.map((side) => client.graceSecondsLeft(side)!)));
  if (away[1]) return <>Both players are away. The match is called off in {seconds}</>;
  const canForfeit = client.room?.seats[away[0]]?.canForfeit;
  const ending = canForfeit ? 'is away, and forfeits in' : 'is away. The match is called off in';
  return (
    <>
      <bdi>{nameOf(away[0], setup)}</bdi> {ending} {seconds}
      {canForfeit && !client.netcode.match?.isPaused && '. They have no pauses left, so play goes on.'}
    </>
  );
}

function pauseWarning({ room }: RoomClient): string | undefined {
  const msLeft = room?.you && room.seats[room.you]?.pauseMsLeft;
  if (msLeft === undefined || !needsPauseWarning(msLeft)) return undefined;
  const seconds = Math.floor(msLeft / 1000);
  return seconds > 0
    ? `If you drop again, play pauses for only ${seconds} s.`
    : 'No pauses left. If you drop again, play goes on without you.';
}

function timer(seconds: number): JSX.Element {
  return (
    <b role="timer" aria-live="off">
      {seconds} s
    </b>
  );
}
