import type { ReadonlyGame } from '../game/index.ts';
import { clamp, opposite, type Side } from '../shared/index.ts';
import { skills, type Skill } from './levels.ts';

/** Below level 1, for someone who has never played. */
const GENTLEST: Skill = { ...skills[1], reaction: 0.55, error: 2.5 };
const GENTLE: Skill = { ...skills[1], reaction: 0.4, error: 0.8 };

/** Above level 5, for catching up. */
const SHARPEST: Skill = { ...skills[5], reaction: 0.1, error: 0.025, lapses: 0, aim: 0.8 };

const RANGE = [GENTLEST, GENTLE, ...Object.values(skills), SHARPEST];

/** Plays better the farther it is behind and worse the farther it is ahead, to keep the score close. */
export function adaptiveSkill(side: Side): (game: ReadonlyGame) => Skill {
  // Its opinion of the rival, as a place in the range. A lasting lead shifts it, until the lead is gone.
  let opinion = 3;
  let pointsSeen = 0;

  return ({ scoreBoard, rules }) => {
    const own = scoreBoard.scoreOf(side);
    const rival = scoreBoard.scoreOf(opposite(side));
    if (own + rival !== pointsSeen) opinion = clamp(opinion + (rival - own) * 0.25, 0, RANGE.length - 1);
    pointsSeen = own + rival;
    // At deuce it stops chasing the score, or neither side would ever lead by two.
    const chase = Math.min(own, rival) < rules.target - 1 ? 1.5 * (rival - own) : 0;
    return RANGE[clamp(Math.round(opinion + chase), 0, RANGE.length - 1)]!;
  };
}
