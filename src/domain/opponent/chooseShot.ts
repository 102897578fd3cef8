import { returnOf, type ReadonlyGame } from '../game/index.ts';
import { opposite, Position, type Side, type Velocity } from '../shared/index.ts';
import type { Skill } from './levels.ts';
import { simulateShot } from './simulateShot.ts';

/** How to meet the ball: where on the paddle, and swinging which way. */
export interface Shot {
  readonly place: number;
  readonly swing: number;
}

const PLAIN_SHOT: Shot = { place: 0, swing: 0 };

/** The places to try, as shares of `Skill.aim`. */
const AIMS = [-1, -0.65, -0.3, 0.3, 0.65, 1];

/** The rival has to react before running, so a shot that needs this share of full speed is likely to win. */
const WINNING_SPEED_SHARE = 0.55;

/** Tries a few shots under the real rules, and picks the hardest for the rival to reach. */
export function chooseShot(game: ReadonlyGame, side: Side, arrivalY: number, skill: Skill): Shot {
  const { ball, paddles, rules } = game;
  if (skill.aim === 0 || rules.returns.style === 'mirror') return PLAIN_SHOT;

  const contact = new Position(paddles[side].front, arrivalY);
  const canSlice = rules.returns.style === 'aimed';

  let best = PLAIN_SHOT;
  let maxDifficulty = 0;
  for (const aim of AIMS) {
    const place = aim * skill.aim;
    const swing = canSlice && Math.abs(aim) > 0.5 ? Math.sign(aim) : 0;
    const velocity = returnOf(rules.returns, { incoming: ball.velocity, place, swing, rally: ball.rally + 1 });
    const difficulty = speedNeededBy(opposite(side), game, contact, velocity);
    if (difficulty <= maxDifficulty) continue;
    best = { place, swing };
    maxDifficulty = difficulty;
  }
  return best;
}

/** A rival who predicts must run to where the ball arrives. One who follows the ball must match its vertical speed. */
function speedNeededBy(rival: Side, game: ReadonlyGame, contact: Position, velocity: Velocity): number {
  const arrival = simulateShot(game, contact, velocity, rival);
  if (!arrival) return 0;

  const { y, seconds, afterBounce } = arrival;
  const { paddles, rules } = game;
  const toPredict = Math.abs(y - paddles[rival].y) / seconds / WINNING_SPEED_SHARE;
  const lastLeg = afterBounce > 0 ? afterBounce % (rules.court.height - 2 * rules.ballRadius) : Math.abs(y - contact.y);
  const toFollow = (Math.abs(velocity.y) * lastLeg) / rules.court.height;
  return Math.max(toPredict, 1.4 * toFollow);
}
