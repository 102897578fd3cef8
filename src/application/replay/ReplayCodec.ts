import type { Recording, Replay, ReplayContents } from '../../domain/replay/index.ts';

export interface EncodedReplay {
  /** The same for every copy of a match. */
  readonly id: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The bytes as text that is safe in a link. */
  readonly text: string;
}

export interface ReplayDetails {
  /** The arena's fingerprint. Absent on the plain court. */
  readonly arena?: number;
  readonly online?: Recording['online'];
  readonly isUnfinished?: boolean;
}

/** Port: the .pong file format. */
export abstract class ReplayCodec {
  abstract encode(replay: Replay): EncodedReplay;

  /** Takes a file's bytes, or its text. Throws a ReplayError if it cannot be played. */
  abstract decode(file: ArrayBuffer | string): Replay;

  /** Throws a ReplayError for a file that is too large, so that the caller need not read it. */
  abstract checkSize(bytes: number): void;

  /** Reads these without playing the match. Empty if the file is damaged. */
  abstract detailsOf(contents: ReplayContents): ReplayDetails;

  /** Whether the arena takes up more than half of the file. */
  abstract isMostlyArena(replay: Replay): boolean;
}
