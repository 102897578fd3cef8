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

/** As shares of the boldest aim that a CPU dares. */
const AIMS = [-1, -0.65, -0.3, 0.3, 0.65, 1];

/** The rival has to react before running, so a shot that needs this share of full speed may well win. */
const WINNING_RUN = 0.55;

/** Tries a few shots under the real rules, and picks the one that asks most of the rival. */
export function chooseShot(game: ReadonlyGame, side: Side, arrivalY: number, skill: Skill): Shot {
  const { ball, paddles, rules } = game;
  if (skill.aim === 0 || rules.returns.style === 'mirror') return PLAIN_SHOT;

  const contact = new Position(paddles[side].front, arrivalY);
  const slices = rules.returns.style === 'aimed';

  let best = PLAIN_SHOT;
  let mostAsked = 0;
  for (const aim of AIMS) {
    const place = aim * skill.aim;
    const swing = slices && Math.abs(aim) > 0.5 ? Math.sign(aim) : 0;
    const velocity = returnOf(rules.returns, { incoming: ball.velocity, place, swing, rally: ball.rally + 1 });
    const asked = speedAskedOf(opposite(side), game, contact, velocity);
    if (asked <= mostAsked) continue;
    best = { place, swing };
    mostAsked = asked;
  }
  return best;
}

/** A rival who predicts is beaten by a ball far away, and one who chases by a ball that dives across the whole court. */
function speedAskedOf(rival: Side, game: ReadonlyGame, contact: Position, velocity: Velocity): number {
  const arrival = simulateShot(game, contact, velocity, rival);
  if (!arrival) return 0;

  const { y, seconds, afterBounce } = arrival;
  const { paddles, rules } = game;
  const toRun = Math.abs(y - paddles[rival].y) / seconds / WINNING_RUN;
  const lastDive =
    afterBounce > 0 ? afterBounce % (rules.court.height - 2 * rules.ballRadius) : Math.abs(y - contact.y);
  const toChase = (Math.abs(velocity.y) * lastDive) / rules.court.height;
  return Math.max(toRun, 1.4 * toChase);
}
