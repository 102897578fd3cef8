import type { ReadonlyGame } from '../game/index.ts';
import { clamp, opposite, type Side } from '../shared/index.ts';
import { skills, type Skill } from './levels.ts';

/** Below level 1, for someone who has never played. */
const WEAKEST: Skill = { ...skills[1], reaction: 0.55, error: 2.5 };
const WEAK: Skill = { ...skills[1], reaction: 0.4, error: 0.8 };

/** Above level 5, for catching up. */
const STRONGEST: Skill = { ...skills[5], reaction: 0.1, error: 0.025, lapses: 0, aim: 0.8 };

const SKILL_STEPS = [WEAKEST, WEAK, ...Object.values(skills), STRONGEST];

/** Plays better the farther it is behind and worse the farther it is ahead, to keep the score close. */
export function adaptiveSkill(side: Side): (game: ReadonlyGame) => Skill {
  // Its estimate of the rival, as an index into SKILL_STEPS. Each point moves it in proportion to the rival's lead.
  let estimate = 3;
  let pointsSeen = 0;

  return ({ scoreBoard, rules }) => {
    const own = scoreBoard.scoreOf(side);
    const rival = scoreBoard.scoreOf(opposite(side));
    if (own + rival !== pointsSeen) estimate = clamp(estimate + (rival - own) * 0.25, 0, SKILL_STEPS.length - 1);
    pointsSeen = own + rival;
    // At deuce it stops catching up, or neither side would ever lead by two.
    const catchUp = Math.min(own, rival) < rules.target - 1 ? 1.5 * (rival - own) : 0;
    return SKILL_STEPS[clamp(Math.round(estimate + catchUp), 0, SKILL_STEPS.length - 1)]!;
  };
}
