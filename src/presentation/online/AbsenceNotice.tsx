import type { ComponentChild, JSX } from 'preact';
import type { Match } from '../../application/match/Match.ts';
import type { Guest } from '../../application/online/client/Guest.ts';
import { SIDES } from '../../domain/geometry/Side.ts';
import { needsPauseWarning } from '../../domain/lobby/PauseAllowance.ts';
import { nameOf } from '../page/names.ts';

interface Props {
  readonly guest: Guest;
  readonly match: Match;
}

/** The match never stands still without saying why, and for how long. */
export function AbsenceNotice({ guest, match }: Props): JSX.Element {
  const absence = absenceIn(guest, match);
  const isStill = guest.isCutOff || guest.play?.isPaused;
  // Over a still court it is a card, in the half that the ball is not in. Over a moving ball it is bare text.
  const card = isStill ? absence : undefined;
  const text = isStill ? undefined : (absence ?? pauseWarningFor(guest));
  return (
    <div role="status">
      {card && <p class={`absence ${match.picture.ball.x > 0 ? 'left' : 'right'}`}>{card}</p>}
      {text && <p class="pause-warning">{text}</p>}
    </div>
  );
}

function absenceIn(guest: Guest, { setup }: Match): ComponentChild {
  const you = guest.room?.you;
  const own = you && guest.secondsLeftFor(you);
  if (own === 0) return 'Reconnecting… The match may have ended without you.';
  if (own !== undefined) return <>Reconnecting… {timer(own)} left to get back, or you may forfeit</>;
  if (guest.isCutOff) return 'Reconnecting…';

  const away = SIDES.filter((side) => guest.secondsLeftFor(side) !== undefined);
  if (!away[0]) return undefined;
  const seconds = timer(Math.max(...away.map((side) => guest.secondsLeftFor(side)!)));
  if (away[1]) return <>Both players are away. The match is called off in {seconds}</>;
  const name = <bdi>{nameOf(away[0], setup)}</bdi>;
  if (!guest.room?.seats[away[0]]?.canForfeit)
    return (
      <>
        {name} is away. The match is called off in {seconds}
      </>
    );
  return (
    <>
      {name} is away, and forfeits in {seconds}
      {!guest.play?.isPaused && '. They have no pauses left, so play goes on.'}
    </>
  );
}

function pauseWarningFor({ room }: Guest): string | undefined {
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
