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
  | 'cabinetHit'
  | 'cabinetBounce'
  | 'cabinetPoint'
  | 'guide'
  | 'guideLevel';

export interface Note {
  readonly sound: Sound;
  /** Semitones above the sound as it was made. */
  readonly pitch?: number;
  /** From -1 (the left ear) to 1. */
  readonly pan?: number;
  /** From 0 to 1. */
  readonly volume?: number;
}

export abstract class Speaker {
  /** Now or never: a note that cannot be played at once is dropped. */
  abstract play(note: Note): void;
}
