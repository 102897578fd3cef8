import type { Random } from '../chance/Random.ts';
import type { Journal } from '../game/Journal.ts';
import type { Paddle } from '../game/Paddle.ts';
import type { PerSide } from '../geometry/Side.ts';
import { createRules } from '../rules/createRules.ts';
import { Field } from '../rules/Field.ts';
import type { Rules } from '../rules/Rules.ts';
import { ARENA_PADDLE_INSET, LARGEST_BALL, type ArenaPlan } from './ArenaPlan.ts';
import { ArenaPlay } from './ArenaPlay.ts';
import { checkPlan } from './checkPlan.ts';
import { fixturesOf, type Fixture } from './Fixture.ts';
import { Grid } from './Grid.ts';
import { Obstacles } from './Obstacles.ts';
import { PowerUps } from './PowerUps.ts';

/** A court with things on it. It never changes, so any number of games can share one. */
export class Arena {
  readonly plan: ArenaPlan;
  readonly fixtures: readonly Fixture[];
  readonly grid: Grid;

  constructor(plan: ArenaPlan) {
    this.plan = checkPlan(plan);
    this.fixtures = fixturesOf(this.plan);
    this.grid = new Grid(this.plan.court, this.fixtures);
  }

  /** The same rules, on this arena's court. */
  fit(rules: Rules): Rules {
    const { court } = this.plan;
    new Field('in an arena, rules.ballRadius', rules.ballRadius).number(1, LARGEST_BALL);
    const isSameSize = rules.court.width === court.width && rules.court.height === court.height;
    if (isSameSize && rules.paddleInset === ARENA_PADDLE_INSET) return rules;
    return createRules({ ...rules, court, paddleInset: ARENA_PADDLE_INSET });
  }

  /** For one Game. */
  open(rules: Rules, paddles: PerSide<Paddle>, random: Random, journal: Journal): ArenaPlay {
    const powerUps = new PowerUps(this.plan.pickups, paddles, random, journal);
    return new ArenaPlay(rules, new Obstacles(this.grid, rules, powerUps), powerUps, journal);
  }
}
