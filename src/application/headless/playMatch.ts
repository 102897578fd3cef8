import { Game, Status, type GameEvent, type Player } from '../../domain/game/index.ts';
import { Recording } from '../../domain/replay/index.ts';
import { perSide, type PerSide, type Side } from '../../domain/shared/index.ts';
import { arenaFrom } from './arenaFrom.ts';
import { nameOfContender, playerFor, type Contender } from './Contender.ts';
import { copyOfEvent } from './copyOfEvent.ts';
import {
  checkCount,
  checkListener,
  checkOptions,
  DEFAULT_MAX_TICKS,
  DEFAULT_SEED,
  type GameOptions,
} from './GameOptions.ts';
import { rulesFrom } from './rulesFrom.ts';

export interface MatchOptions extends GameOptions, PerSide<Contender> {
  /** A match still going after this many ticks is given up. The default is an hour's worth. */
  readonly maxTicks?: number;
  readonly record?: boolean;
  readonly onEvent?: (event: GameEvent, tick: number) => void;
}

export interface MatchResult {
  /** Undefined for a match that was given up. */
  readonly winner: Side | undefined;
  readonly score: PerSide<number>;
  readonly ticks: number;
  /** There when `record` was asked for. */
  readonly recording: Recording | undefined;
}

export const MATCH_OPTIONS = ['left', 'right', 'rules', 'arena', 'seed', 'maxTicks', 'record', 'onEvent'] as const;

/** Plays one whole match as fast as it will go. */
export function playMatch(options: MatchOptions): MatchResult {
  const { seed = DEFAULT_SEED, onEvent } = checkOptions(options, MATCH_OPTIONS);
  if (onEvent) checkListener('onEvent', onEvent);
  const maxTicks = checkCount('maxTicks', options.maxTicks ?? DEFAULT_MAX_TICKS);
  const game = new Game(rulesFrom(options.rules), seed, { arena: arenaFrom(options.arena) });
  const players = perSide((side) => playerFor(options[side], side, seed));
  const recording = options.record
    ? new Recording(
        game.rules,
        seed,
        perSide((side) => nameOfContender(options[side])),
        game.arena,
      )
    : undefined;

  game.start();
  playOut(game, players, maxTicks, recording, onEvent);
  return { winner: game.winner, score: game.snapshot().score, ticks: game.tick, recording };
}

/** The hot loop, by itself so that the engine compiles it once. With no frames to keep, it needs no GameLoop. */
function playOut(
  game: Game,
  players: PerSide<Player>,
  maxTicks: number,
  recording: Recording | undefined,
  onEvent: MatchOptions['onEvent'],
): void {
  while (game.status === Status.Playing && game.tick < maxTicks) {
    const left = players.left.intent(game);
    const right = players.right.intent(game);
    const events = game.advance(left, right);
    recording?.add(left, right);
    if (onEvent) for (const event of events) onEvent(copyOfEvent(event), game.tick);
  }
}
