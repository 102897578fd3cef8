import { perSide, type Side } from '../../../domain/shared/index.ts';
import { toClient } from '../../../infrastructure/codecs/wireMessages.ts';
import type { CloseReason, ToClient } from '../protocol/messages.ts';
import type { Referee } from './Referee.ts';
import type { FinishedMatch } from './Results.ts';

/** The server's end of a line to one client. */
export interface Connection {
  /** Bytes that have been sent and not yet taken. */
  readonly backlog: number;
  send(bytes: Uint8Array): void;
  close(why: CloseReason): void;
}

/** A true client sends about 35 a second at most, and after a stall in the network they all come at once. */
const MESSAGES_A_SECOND = 80;
const MAX_MESSAGES_AT_ONCE = 400;

/** Minutes of a match, and then its replay. A client that is further behind is not reading. */
export const MAX_BACKLOG = 512_000;

/** A client pings twice a second. After this long with no message, its connection is probably down. */
const MAX_QUIET_MS = 3000;

/** One client in a room, playing or watching. */
export class Member {
  /** Undefined until it has said hello. */
  name: string | undefined;
  /** Identifies a player across connections. A member who has never had a seat has none. */
  token: string | undefined;
  /** Its tab is in the background. */
  isHidden = false;
  /** When it arrived or last spoke, by the room's clock. */
  heardAt: number;
  /** A match of its own that ended in its absence, and that it is shown in place of anything later. */
  missedMatch: FinishedMatch | undefined;
  /** How much of each side's stream it has been sent. */
  #sent: Record<Side, number> = { left: 0, right: 0 };
  #allowance = MAX_MESSAGES_AT_ONCE;
  #allowanceAt = -Infinity;

  constructor(
    readonly connection: Connection,
    now: number,
  ) {
    this.heardAt = now;
  }

  isPresent(now: number): boolean {
    return !this.isHidden && now - this.heardAt <= MAX_QUIET_MS;
  }

  /** Counts one message against its rate. */
  maySpeak(realTime: number): boolean {
    const earned = ((realTime - this.#allowanceAt) / 1000) * MESSAGES_A_SECOND;
    this.#allowance = Math.min(MAX_MESSAGES_AT_ONCE, this.#allowance + earned) - 1;
    this.#allowanceAt = realTime;
    return this.#allowance >= 0;
  }

  get isLagging(): boolean {
    return this.connection.backlog > MAX_BACKLOG;
  }

  tell(message: ToClient): void {
    if (!this.isLagging) this.connection.send(toClient(message));
  }

  answerPing(sentAt: number, referee: Referee | undefined, now: number): void {
    // Caught up first, it has played exactly the ticks that the checksum is of.
    if (referee) this.catchUp(referee);
    this.tell({ type: 'pong', sentAt, clock: referee?.clockAt(now), checksum: referee?.checksum });
  }

  tellReplay({ replay, tokens }: FinishedMatch): void {
    this.tell({ ...replay, isYours: this.token === tokens.left || this.token === tokens.right });
  }

  sync(referee: Referee, now: number): void {
    this.tell(referee.sync(now));
    this.#sent = { ...perSide(() => referee.game.tick) };
    this.catchUp(referee);
  }

  /** Sends whatever has become final since last time. */
  catchUp({ streams: { left, right } }: Referee): void {
    const sent = this.#sent;
    if (left.length === sent.left && right.length === sent.right) return;
    this.tell({ type: 'intents', left: left.from(sent.left), right: right.from(sent.right) });
    [sent.left, sent.right] = [left.length, right.length];
  }
}
