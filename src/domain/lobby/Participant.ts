import type { FinishedMatch } from './RoomResults.ts';

export const MAX_NICKNAME_LENGTH = 16;

/** A client pings twice a second. After this long with no message, its connection is probably down. */
const MAX_SILENCE_MS = 3000;

/** Identifies one connection. It must be secret and hard to guess, because it becomes a new player's seat token. */
export type ParticipantId = string;

/** Entity: a player or a spectator who is connected to a room. */
export class Participant {
  name = '';
  /** Their tab is in the background. */
  isHidden = false;
  /** Identifies a player across connections. Undefined until they first get a seat. */
  token: string | undefined;
  /** Their own match, which ended while they were away. They are shown its result instead of any later match. */
  missedMatch: FinishedMatch | undefined;

  constructor(
    readonly id: ParticipantId,
    public lastSeenAt: number,
  ) {}

  isPresent(now: number): boolean {
    return !this.isHidden && now - this.lastSeenAt <= MAX_SILENCE_MS;
  }

  /** Removes the characters that can hide text or reverse it. */
  rename(name: string): void {
    const characters = Array.from(name.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '').trim());
    this.name = characters.slice(0, MAX_NICKNAME_LENGTH).join('');
  }
}

/** Everyone who is connected to a room. */
export class Participants {
  readonly #byId = new Map<ParticipantId, Participant>();

  /** In the order that they joined. */
  get all(): Participant[] {
    return [...this.#byId.values()];
  }

  get(id: ParticipantId): Participant {
    const participant = this.#byId.get(id);
    if (!participant) throw new RangeError('that participant is not in the room');
    return participant;
  }

  withToken(token: string | undefined): Participant | undefined {
    return token ? this.all.find((participant) => participant.token === token) : undefined;
  }

  add(participant: Participant): void {
    this.#byId.set(participant.id, participant);
  }

  remove(id: ParticipantId): void {
    this.#byId.delete(id);
  }
}
