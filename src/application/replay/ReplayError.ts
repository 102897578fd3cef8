export type ReplayFault = 'not-a-replay' | 'newer' | 'truncated' | 'altered' | 'oversized' | 'mismatch';

/** A replay that cannot be trusted is refused whole. */
export class ReplayError extends Error {
  override readonly name = 'ReplayError';

  constructor(
    readonly fault: ReplayFault,
    message: string,
  ) {
    super(message);
  }
}
