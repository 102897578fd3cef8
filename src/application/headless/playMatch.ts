import type { Arena } from '../../domain/arena/index.ts';
import { Game, Status, ticksIn, type GameEvent, type Player, type Rules } from '../../domain/game/index.ts';
import { contenderName, contenderPlayer, type Contender } from '../../domain/opponent/index.ts';
import { Recording } from '../../domain/replay/index.ts';
import { perSide, type PerSide, type Side } from '../../domain/shared/index.ts';

export const DEFAULT_SEED = 1;

/** A match with no winner after an hour of play is unfinished. */
export const DEFAULT_MAX_TICKS = ticksIn(3600);

export interface MatchRequest extends PerSide<Contender> {
  readonly rules: Rules;
  readonly arena?: Arena;
  readonly seed: number;
  readonly maxTicks: number;
  readonly record?: boolean;
  readonly onEvent?: (event: GameEvent, tick: number) => void;
}

export interface MatchResult {
  /** Undefined if the match is unfinished. */
  readonly winner: Side | undefined;
  readonly score: PerSide<number>;
  readonly ticks: number;
  /** Undefined unless `record` was set. */
  readonly recording: Recording | undefined;
}

/** Plays one whole match with no screen, as fast as possible. */
export function playMatch(request: MatchRequest): MatchResult {
  const { rules, arena, seed } = request;
  const game = new Game(rules, seed, { arena });
  const players = perSide((side) => contenderPlayer(request[side], side, seed));
  const names = perSide((side) => contenderName(request[side]));
  const recording = request.record ? new Recording(game.rules, seed, names, arena) : undefined;

  game.start();
  playToEnd(game, players, recording, request.maxTicks, request.onEvent);
  return { winner: game.winner, score: game.snapshot().score, ticks: game.tick, recording };
}

/**
 * The hot loop has its own function, so that the JavaScript engine optimises it once for all matches.
 * Taking the request whole, in place of its last two arguments, made it a sixth slower.
 */
function playToEnd(
  game: Game,
  players: PerSide<Player>,
  recording: Recording | undefined,
  maxTicks: number,
  onEvent: MatchRequest['onEvent'],
): void {
  while (game.status === Status.Playing && game.tick < maxTicks) {
    const left = players.left.intent(game);
    const right = players.right.intent(game);
    const events = game.advance(left, right);
    recording?.add(left, right);
    if (onEvent) for (const event of events) onEvent(event, game.tick);
  }
}
