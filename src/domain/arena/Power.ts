/** How many seconds of play each power-up lasts. The last two also end when they are used. */
export const POWER_SECONDS = {
  /** Your paddle is longer. */
  grow: 12,
  /** Your rival's is shorter. */
  shrink: 8,
  /** Your next return is a fast one. */
  smash: 12,
  /** Your goal line turns one ball back. */
  shield: 15,
} as const;

export type Power = keyof typeof POWER_SECONDS;

export const POWERS = Object.keys(POWER_SECONDS) as readonly Power[];
