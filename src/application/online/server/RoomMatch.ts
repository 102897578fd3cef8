import { deflateSync } from 'fflate';
import { fromUint8Array } from 'js-base64';
import { ticksIn } from '../../../domain/game/time.ts';
import { opposite, perSide, type PerSide, type Side } from '../../../domain/geometry/Side.ts';
import type { OwnIntents, Result, WholeMatch } from '../protocol/messages.ts';
import { toClient } from '../protocol/wire.ts';
import { COUNT_IN_MS, type Referee } from './Referee.ts';
import type { Seating } from './Seating.ts';

/** A player who sends no intents for this long has stopped, though the line may still be open. */
const SILENCE_MS = 750;

/** Longer than any gap between the intents of a player who is there. */
const LULL_MS = 200;

/** Some rules allow a rally that never ends, and a room must. */
const LONGEST_MATCH = ticksIn(30 * 60);

/** A match in a room: passes on what the referee decides, and stops the clock for a player who is away. */
export class RoomMatch {
  constructor(
    readonly referee: Referee,
    private readonly seating: Seating,
  ) {}

  /** Undefined while it is undecided. */
  get result(): Result | undefined {
    const { game } = this.referee;
    const winner = game.scoreBoard.winner();
    if (winner) return this.#result('played', winner);
    return game.tick >= LONGEST_MATCH ? this.#result('tooLong', undefined) : undefined;
  }

  resultWithout(side: Side): Result {
    return this.result ?? this.#result('forfeit', opposite(side));
  }

  resume(now: number): void {
    this.referee.resume(now);
    for (const seat of this.seating.taken) seat.heardAt = now + COUNT_IN_MS;
    for (const member of this.seating.admitted) member.sync(this.referee, now);
  }

  /** The other player hears at once. Spectators can wait for the next `keepTime`. */
  hear(side: Side, intents: OwnIntents, now: number): void {
    this.referee.hear(side, intents, now);
    this.seating.seats[opposite(side)]?.member?.catchUp(this.referee);
  }

  /** Tells whether somebody has just been found to be away. */
  keepTime(now: number): boolean {
    const { referee } = this;
    const { taken, watchers, admitted } = this.seating;
    const silent = taken.filter((seat) => !seat.isAway && !referee.isPaused && now - seat.heardAt >= SILENCE_MS);
    for (const seat of silent) seat.leave(now);

    referee.keepTime(now);
    const shouldWait = !this.result && taken.some((seat) => seat.isWaitedFor(now));
    const isLull = shouldWait || taken.some((seat) => now - seat.heardAt > LULL_MS);
    for (const member of isLull ? admitted : watchers) member.catchUp(referee);

    if (shouldWait && !referee.isPaused) {
      referee.pause();
      for (const member of admitted) member.sync(referee, now);
    } else if (!shouldWait && referee.isPaused) {
      this.resume(now);
    }
    return silent.length > 0;
  }

  /** Everyone hears the last of it, and is given the whole of it. */
  end(): WholeMatch {
    const { game, streams, terms, seed } = this.referee;
    const intents = toClient({ type: 'intents', ...perSide((side) => streams[side].from(0).slice(0, game.tick)) });
    const names = this.#names;
    const replay: WholeMatch = {
      type: 'replay',
      terms,
      seed,
      names,
      packed: fromUint8Array(deflateSync(intents, { level: 1 })),
    };
    for (const member of this.seating.admitted) {
      member.catchUp(this.referee);
      member.tell(replay);
    }
    return replay;
  }

  get #names(): PerSide<string> {
    return perSide((side) => this.seating.seats[side]!.name);
  }

  #result(how: Result['how'], winner: Side | undefined): Result {
    return { how, winner, names: this.#names, score: perSide((side) => this.referee.game.scoreBoard.scoreOf(side)) };
  }
}
