import { createRules, type Court, type CourtFactory, type EventQueue, type Paddle, type Rules } from '../game/index.ts';
import { guardRange, Position, type PerSide, type Random } from '../shared/index.ts';
import { ArenaCourt } from './ArenaCourt.ts';
import { ARENA_PADDLE_INSET, MAX_BALL_RADIUS, type ArenaPlan } from './ArenaPlan.ts';
import { checkPlan } from './checkPlan.ts';
import { EdgeGrid } from './EdgeGrid.ts';
import { fixturesOf, type Fixture } from './Fixture.ts';
import { Obstacles } from './Obstacles.ts';
import { createPowerSet, CURRENT_POWERS, type PowerSet } from './powers/PowerSet.ts';
import { PowerUps } from './PowerUps.ts';

/** A plan that is ready to play in, with the powers in play. It is immutable, so games can share one. */
export class Arena implements CourtFactory {
  readonly plan: ArenaPlan;
  readonly powers: PowerSet;
  readonly fixtures: readonly Fixture[];
  readonly grid: EdgeGrid;

  constructor(plan: ArenaPlan, powers = CURRENT_POWERS) {
    this.plan = checkPlan(plan);
    this.powers = createPowerSet(powers);
    this.fixtures = fixturesOf(this.plan);
    this.grid = new EdgeGrid(this.plan.court, this.fixtures);
  }

  /** The same rules, on this arena's court. */
  fit(rules: Rules): Rules {
    const { court } = this.plan;
    guardRange('in an arena, rules.ballRadius', rules.ballRadius, 1, MAX_BALL_RADIUS);
    const isSameSize = rules.court.width === court.width && rules.court.height === court.height;
    if (isSameSize && rules.paddleInset === ARENA_PADDLE_INSET) return rules;
    return createRules({ ...rules, court, paddleInset: ARENA_PADDLE_INSET });
  }

  createCourt(rules: Rules, paddles: PerSide<Paddle>, random: Random, events: EventQueue): Court {
    const spots = this.plan.pickups.map(({ x, y }) => new Position(x, y));
    const powerUps = new PowerUps(this.powers, spots, paddles, random, events);
    return new ArenaCourt(rules, new Obstacles(this.grid, rules), powerUps, events);
  }
}
