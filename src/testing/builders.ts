import { Arena, grantPower, type ArenaPlan, type PowerName } from '../domain/arena/index.ts';
import {
  Game,
  presets,
  Status,
  ticksIn,
  type BallSnapshot,
  type GameEvent,
  type Intent,
  type PresetName,
  type RulesDraft,
} from '../domain/game/index.ts';
import { clamp, directionOf, guardRange, opposite, SIDES, type PerSide, type Side } from '../domain/shared/index.ts';
import { parse } from '../infrastructure/schemas/parse.ts';
import { resolvePlan, resolveRules, type ArenaChoice } from '../library/choices.ts';
import { onlyKeys, parseSide } from '../library/optionSchemas.ts';

const BALL_FIELDS = ['x', 'y', 'vx', 'vy', 'ticksToServe', 'ticksUntouched', 'rally'] as const;

/** Builds a Game in a chosen state, for a test. Positions are measured from the centre spot. */
export class GameBuilder {
  #rules = presets.modern;
  #arena: Arena | undefined;
  #seed = 1;
  #ball: Partial<BallSnapshot> = {};
  #paddles = { left: 0, right: 0 };
  #score = { left: 0, right: 0 };
  #powers: [Side, PowerName][] = [];
  #isStarted = true;

  /** A preset by name, or changes to the rules so far. */
  withRules(rules: PresetName | Partial<RulesDraft>): this {
    this.#rules = resolveRules(typeof rules === 'string' ? rules : { ...this.#rules, ...rules });
    return this;
  }

  /** A plan may leave out any field. */
  withArena(arena: ArenaChoice | Partial<ArenaPlan>): this {
    const plain = { court: this.#rules.court, walls: [], bumpers: [], boosts: [], portals: [], pickups: [] };
    const isPlan = typeof arena !== 'string' && !(arena instanceof Arena);
    if (isPlan) parse(onlyKeys(Object.keys(plain)), arena, 'options');
    this.#arena = arena instanceof Arena ? arena : new Arena(resolvePlan(isPlan ? { ...plain, ...arena } : arena));
    return this;
  }

  withSeed(seed: number): this {
    this.#seed = seed;
    return this;
  }

  withScore(left: number, right: number): this {
    this.#score = { left, right };
    return this;
  }

  /** Puts the ball in play. One beyond a goal line is put on that line. */
  withBall(ball: Partial<BallSnapshot>): this {
    parse(onlyKeys(BALL_FIELDS), ball, 'options');
    this.#ball = { vy: 0, ticksToServe: 0, ...ball };
    return this;
  }

  withPaddle(side: Side, y: number): this {
    this.#paddles[parseSide(side)] = y;
    return this;
  }

  /** The side has just collected the power. With no `withArena`, the game is in an empty arena. */
  withPower(side: Side, power: PowerName): this {
    this.#powers.push([parseSide(side), power]);
    return this;
  }

  notStarted(): this {
    this.#isStarted = false;
    return this;
  }

  build(): Game {
    if (this.#powers.length > 0 && !this.#arena) this.withArena({});
    const game = new Game(this.#rules, this.#seed, { arena: this.#arena });
    for (const [side, power] of this.#powers) grantPower(game, side, power);
    for (const side of SIDES) game.placePaddle(side, this.#paddles[side]);
    const { x, y, vx, vy, ticksToServe, ...counts } = { ...game.snapshot().ball, ...this.#ball };
    const goalX = game.rules.court.width / 2;
    const at = { x: clamp(x, -goalX, goalX), y };
    game.placeBall({ at, velocity: { x: vx, y: vy }, delayTicks: ticksToServe, ...counts });
    game.giveHeadStart(this.#score);
    if (this.#isStarted) game.start();
    return game;
  }
}

/** A modern game that has started, with the ball about to be served. */
export function aGame(): GameBuilder {
  return new GameBuilder();
}

/** A Game, or what `createGame` makes. */
type AnyGame = Pick<Game, 'rules' | 'status' | 'advance' | 'snapshot' | 'placeBall'>;

type Intents = Partial<PerSide<Intent>>;

const IntentsSchema = onlyKeys<Intents>(SIDES);

/** Plays that many ticks with both intents held, and returns their events. */
export function playTicks(game: AnyGame, ticks: number, intents: Intents = {}): GameEvent[] {
  const { left = 0, right = 0 } = parse(IntentsSchema, intents, 'options');
  guardRange('ticks', ticks, 0, Number.MAX_SAFE_INTEGER);
  return Array.from({ length: ticks }).flatMap(() => game.advance(left, right));
}

/** Plays until an event of that type, and returns it. Throws if a minute of play passes first. */
export function playUntil<Type extends GameEvent['type']>(
  game: AnyGame,
  type: Type,
  intents: Intents = {},
): Extract<GameEvent, { type: Type }> {
  for (let tick = 0; tick < ticksIn(60); tick++) {
    const event = playTicks(game, 1, intents).find((candidate) => candidate.type === type);
    if (event) return event as Extract<GameEvent, { type: Type }>;
    if (game.status !== Status.Playing) throw new Error(`no ${type} can happen while the status is ${game.status}`);
  }
  throw new Error(`a minute of play went by with no ${type}`);
}

/** Sends the ball over the other side's goal line. */
export function winPoint(game: AnyGame, side: Side): void {
  const toGoal = directionOf(opposite(parseSide(side)));
  const { y, vy } = game.snapshot().ball;
  game.placeBall({ at: { x: (toGoal * game.rules.court.width) / 2, y }, velocity: { x: toGoal * 400, y: vy } });
  playUntil(game, 'score');
}
