import { deflateSync } from 'fflate';
import { fromUint8Array } from 'js-base64';
import { ticksIn } from '../../../domain/game/index.ts';
import { Attendance, type RoomClock } from '../../../domain/lobby/index.ts';
import { opposite, perSide, SIDES, type Side } from '../../../domain/shared/index.ts';
import { toClient } from '../../../infrastructure/codecs/wireMessages.ts';
import type { OwnIntents, Result } from '../protocol/messages.ts';
import { COUNT_IN_MS, type Referee } from './Referee.ts';
import type { FinishedMatch } from './Results.ts';
import type { Seating } from './Seating.ts';

/** A player who sends no intents for this long has stopped, though the line may still be open. */
const SILENCE_MS = 750;

/** During a pause there are no intents, and a player who is there says so twice a second. */
const PAUSED_SILENCE_MS = 2000;

/** Longer than any gap between the intents of a player who is there. */
const LULL_MS = 200;

/** Some rules allow a rally that never ends, and a room must. */
const MAX_MATCH_TICKS = ticksIn(30 * 60);

export type Ending = Pick<Result, 'how' | 'winner'>;

/** A match in a room: passes on what the referee decides, and stops the clock for a player who is away. */
export class RoomMatch {
  readonly attendance = new Attendance();
  /** When each player last showed that they are there, or is next due to. */
  readonly #heardAt = { left: 0, right: 0 };

  constructor(
    readonly referee: Referee,
    private readonly seating: Seating,
    private readonly clock: RoomClock,
  ) {}

  /** Undefined while it is undecided. */
  get ending(): Ending | undefined {
    const { game } = this.referee;
    const winner = game.scoreBoard.winner();
    if (winner) return { how: 'played', winner };
    return game.tick >= MAX_MATCH_TICKS ? { how: 'tooLong' } : this.attendance.verdictAt(this.clock.now);
  }

  endingWithout(side: Side): Ending {
    return this.ending ?? this.attendance.verdictOnLeaving(side);
  }

  resume(): void {
    const { now } = this.clock;
    this.referee.resume(now);
    for (const side of SIDES) this.#heardAt[side] = now + COUNT_IN_MS;
    for (const member of this.seating.audience) member.sync(this.referee, now);
  }

  /** It lasts until a `keepTime` finds nobody to wait for. */
  pause(): void {
    if (this.referee.isPaused) return;
    const { audience } = this.seating;
    for (const member of audience) member.catchUp(this.referee);
    this.referee.pause();
    for (const member of audience) member.sync(this.referee, this.clock.now);
  }

  /** The other player hears at once. Spectators can wait for the next `keepTime`. */
  hear(side: Side, intents: OwnIntents): void {
    if (this.referee.isPaused) return;
    this.referee.hear(side, intents, this.clock.now);
    this.seating.seats[opposite(side)]?.member?.catchUp(this.referee);
    this.attendance.markPlayed(side);
    this.markBack(side);
  }

  markAway(side: Side): void {
    this.attendance.markAway(side, this.clock.now, { isServersFault: this.clock.isRecovering });
  }

  markBack(side: Side): void {
    this.#heardAt[side] = Math.max(this.#heardAt[side], this.clock.now);
    this.attendance.markBack(side, this.clock.now);
  }

  keepTime(): void {
    const { referee, seating } = this;
    const { now } = this.clock;
    const maxSilenceMs = referee.isPaused ? PAUSED_SILENCE_MS : SILENCE_MS;
    for (const side of SIDES) if (now - this.#heardAt[side] >= maxSilenceMs) this.markAway(side);

    referee.keepTime(now);
    const isLull = SIDES.some((side) => now - this.#heardAt[side] > LULL_MS);
    for (const member of seating.audience) if (isLull || !seating.sideOf(member)) member.catchUp(referee);

    if (this.ending) return;
    if (this.attendance.shouldWait(now)) this.pause();
    else if (referee.isPaused) this.resume();
  }

  /** Everyone hears the last of it, and is given the whole of it. */
  end({ how, winner }: Ending): FinishedMatch {
    const { game, streams, terms, seed } = this.referee;
    const { seats, audience } = this.seating;
    const names = perSide((side) => seats[side]!.name);
    const intents = toClient({ type: 'intents', ...perSide((side) => streams[side].from(0).slice(0, game.tick)) });
    const packed = fromUint8Array(deflateSync(intents, { level: 1 }));
    const forfeitedBy = how === 'forfeit' ? opposite(winner!) : undefined;
    const finished: FinishedMatch = {
      result: { how, winner, names, score: perSide((side) => game.scoreBoard.scoreOf(side)) },
      replay: { type: 'replay', terms, seed, names, forfeitedBy, packed },
      tokens: perSide((side) => seats[side]!.token),
    };
    for (const member of audience) {
      member.catchUp(this.referee);
      member.tellReplay(finished);
    }
    return finished;
  }
}
