/** What makes one CPU better than another. None has a faster paddle than a person, or sees more. */
export interface Skill {
  /** Seconds from a serve, a hit or a bounce until it responds. */
  readonly reaction: number;
  /** Its usual error in judging a flat ball, in half paddle lengths. */
  readonly error: number;
  /** How fast that error grows as the ball gets steeper. */
  readonly steepError: number;
  /** Its error after a bounce, as a share of the vertical distance that follows it. */
  readonly bounceError: number;
  /** The chance of a plain miss, once a rally is under way. */
  readonly lapses: number;
  /** How near the paddle's end it hits the ball, from 0 (it neither aims nor slices) to 1. */
  readonly aim: number;
  /** How far it goes back toward the middle between shots, from 0 to 1. */
  readonly recovery: number;
}

export type Level = 1 | 2 | 3 | 4 | 5;

export const LEVELS: readonly Level[] = [1, 2, 3, 4, 5];

/** Tuned together: `npm run bench:opponents` measures them against their targets. */
// prettier-ignore
export const skills: Readonly<Record<Level, Skill>> = {
  1: { reaction: 0.24, error: 0.09, steepError: 18,    bounceError: 0.12,  lapses: 0.04,   aim: 0,    recovery: 0.9 },
  2: { reaction: 0.22, error: 0.08, steepError: 0.09,  bounceError: 0.08,  lapses: 0.039,  aim: 0,    recovery: 1 },
  3: { reaction: 0.17, error: 0.07, steepError: 0.05,  bounceError: 0.055, lapses: 0.008,  aim: 0.68, recovery: 1 },
  4: { reaction: 0.14, error: 0.06, steepError: 0.035, bounceError: 0.04,  lapses: 0.0032, aim: 0.69, recovery: 1 },
  5: { reaction: 0.12, error: 0.05, steepError: 0.02,  bounceError: 0.025, lapses: 0.0008, aim: 0.7,  recovery: 1 },
};
