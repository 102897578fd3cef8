export type Sound =
  | 'count'
  | 'serve'
  | 'hit'
  | 'bounce'
  | 'bump'
  | 'boost'
  | 'portal'
  | 'collect'
  | 'pointWon'
  | 'pointLost'
  | 'matchWon'
  | 'matchLost'
  | 'arcadeHit'
  | 'arcadeBounce'
  | 'arcadePoint'
  | 'guide'
  | 'guideLevel';

export interface Note {
  readonly sound: Sound;
  /** Semitones above the sound's own pitch. */
  readonly pitch?: number;
  /** From -1 (the left ear) to 1. */
  readonly pan?: number;
  /** From 0 to 1. */
  readonly volume?: number;
}

/** Port: plays sounds. */
export abstract class Speaker {
  /** A note that cannot be played at once is dropped. */
  abstract play(note: Note): void;
}
