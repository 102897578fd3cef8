import { Arena, type ArenaPlan } from '../domain/arena/index.ts';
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
  type Snapshot,
} from '../domain/game/index.ts';
import { directionOf, guardRange, opposite, SIDES, type PerSide, type Side } from '../domain/shared/index.ts';
import { parse } from '../infrastructure/schemas/parse.ts';
import type { ArenaChoice } from '../library/GameOptions.ts';
import { onlyKeys, parseSide } from '../library/optionSchemas.ts';
import { resolvePlan } from '../library/resolveArena.ts';
import { resolveRules } from '../library/resolveRules.ts';

const BALL_FIELDS = ['x', 'y', 'vx', 'vy', 'ticksToServe', 'ticksUntouched', 'rally'] as const;

/** Sets a scene for a test. Positions are measured from the centre spot. */
export class GameBuilder {
  #rules = presets.modern;
  #arena: Arena | undefined;
  #seed = 1;
  #ball: Partial<BallSnapshot> = {};
  #paddles = { left: 0, right: 0 };
  #score = { left: 0, right: 0 };
  #status: Status = Status.Playing;

  /** A preset by name, or changes to the rules so far. */
  withRules(rules: PresetName | Partial<RulesDraft>): this {
    this.#rules = resolveRules(typeof rules === 'string' ? rules : { ...this.#rules, ...rules });
    return this;
  }

  /** Whatever a plan leaves out is as on the plain court. */
  withArena(arena: ArenaChoice | Partial<ArenaPlan>): this {
    const plain = { court: this.#rules.court, walls: [], bumpers: [], boosts: [], portals: [], pickups: [] };
    const isPlan = typeof arena !== 'string' && !(arena instanceof Arena);
    if (isPlan) parse(onlyKeys(Object.keys(plain)), arena, 'options');
    this.#arena = new Arena(resolvePlan(isPlan ? { ...plain, ...arena } : arena));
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

  /** Puts the ball in play. */
  withBall(ball: Partial<BallSnapshot>): this {
    parse(onlyKeys(BALL_FIELDS), ball, 'options');
    this.#ball = { vy: 0, ticksToServe: 0, ...ball };
    return this;
  }

  withPaddle(side: Side, y: number): this {
    this.#paddles[parseSide(side)] = y;
    return this;
  }

  notStarted(): this {
    this.#status = Status.Start;
    return this;
  }

  build(): Game {
    const game = new Game(this.#rules, this.#seed, { arena: this.#arena });
    const fresh = game.snapshot();
    const ball = { ...fresh.ball, ...this.#ball };
    game.restore({ ...fresh, status: this.#status, ball, paddles: this.#paddles, score: this.#score });
    return game;
  }
}

/** A modern game that has started, with the ball about to be served. */
export function aGame(): GameBuilder {
  return new GameBuilder();
}

/** A Game, or what `createGame` makes. */
type AnyGame = Pick<Game, 'rules' | 'status' | 'advance' | 'snapshot' | 'restore'>;

type Intents = Partial<PerSide<Intent>>;

const IntentsSchema = onlyKeys<Intents>(SIDES);

/** Plays on with both intents held, and tells all that happened. */
export function playTicks(game: AnyGame, ticks: number, intents: Intents = {}): GameEvent[] {
  const { left = 0, right = 0 } = parse(IntentsSchema, intents, 'options');
  guardRange('ticks', ticks, 0, Number.MAX_SAFE_INTEGER);
  return Array.from({ length: ticks }).flatMap(() => game.advance(left, right));
}

/** Plays on until something happens, and throws if a minute passes first. */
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
  const now: Snapshot = game.snapshot();
  const ball = { ...now.ball, x: (toGoal * game.rules.court.width) / 2, vx: toGoal * 400, ticksToServe: 0 };
  game.restore({ ...now, ball });
  playUntil(game, 'score');
}
