import { createRules, type EventQueue, type Paddle, type Rules } from '../game/index.ts';
import { guardRange, type PerSide, type Random } from '../shared/index.ts';
import { ARENA_PADDLE_INSET, MAX_BALL_RADIUS, type ArenaPlan } from './ArenaPlan.ts';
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
    guardRange('in an arena, rules.ballRadius', rules.ballRadius, 1, MAX_BALL_RADIUS);
    const isSameSize = rules.court.width === court.width && rules.court.height === court.height;
    if (isSameSize && rules.paddleInset === ARENA_PADDLE_INSET) return rules;
    return createRules({ ...rules, court, paddleInset: ARENA_PADDLE_INSET });
  }

  /** For one Game. */
  open(rules: Rules, paddles: PerSide<Paddle>, random: Random, events: EventQueue): ArenaPlay {
    const powerUps = new PowerUps(this.plan.pickups, paddles, random, events);
    return new ArenaPlay(rules, new Obstacles(this.grid, rules, powerUps), powerUps, events);
  }
}
