/** What makes one CPU better than another. None has a faster paddle than a person. */
export interface Skill {
  /** Seconds from a hit or a serve until it responds. */
  readonly reaction: number;
  /** Its usual error in placing the paddle, in half paddle lengths. */
  readonly error: number;
  /** How much that error grows for each wall bounce that it has yet to see. */
  readonly errorPerBounce: number;
}

export type Level = 1 | 2 | 3 | 4 | 5;

export const LEVELS: readonly Level[] = [1, 2, 3, 4, 5];

export const skills: Readonly<Record<Level, Skill>> = {
  1: { reaction: 0.42, error: 0.95, errorPerBounce: 1.6 },
  2: { reaction: 0.34, error: 0.74, errorPerBounce: 1.3 },
  3: { reaction: 0.27, error: 0.6, errorPerBounce: 1 },
  4: { reaction: 0.21, error: 0.52, errorPerBounce: 0.7 },
  5: { reaction: 0.15, error: 0.46, errorPerBounce: 0.4 },
};
