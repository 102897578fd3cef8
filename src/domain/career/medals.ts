const MEDALS = ['bronze', 'silver', 'gold'] as const;

export type Medal = (typeof MEDALS)[number];

/** The score that each medal needs in each drill. */
export const MEDAL_SCORES = {
  targets: { bronze: 4, silver: 6, gold: 9 },
  machine: { bronze: 10, silver: 15, gold: 19 },
  survive: { bronze: 4, silver: 7, gold: 10 },
} as const;

export type DrillId = keyof typeof MEDAL_SCORES;

export const DRILL_IDS = Object.keys(MEDAL_SCORES) as readonly DrillId[];

/** Policy: a score earns the best medal that it reaches. */
export function medalFor(drill: DrillId, score: number): Medal | undefined {
  return MEDALS.findLast((medal) => score >= MEDAL_SCORES[drill][medal]);
}

export function nextMedalScore(drill: DrillId, score: number): number | undefined {
  return Object.values(MEDAL_SCORES[drill]).find((needed) => needed > score);
}
