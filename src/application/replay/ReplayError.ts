export type ReplayFault = 'not-a-replay' | 'newer' | 'truncated' | 'altered' | 'oversized' | 'mismatch';

/** Thrown for a replay that cannot be played. The message is a clause, such as "the replay is truncated". */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';

  constructor(
    readonly fault: ReplayFault,
    message: string,
  ) {
    super(message);
  }
}
