import type { Arena } from '../arena/index.ts';
import {
  Game,
  PRESET_NAMES,
  presets,
  quantise,
  Status,
  type GameEvent,
  type Intent,
  type PresetName,
  type ReadonlyGame,
  type Rules,
  type ScoreDispatcher,
} from '../game/index.ts';
import { perSide, type PerSide, type Side } from '../shared/index.ts';

export interface RecordingDetails {
  /** The default is the preset that the rules are equal to, if any. */
  readonly preset?: PresetName;
  /** Given for an online match, whose players are nicknames and not seats. */
  readonly online?: { readonly forfeitedBy?: Side };
}

interface PlaybackOptions {
  /** For adding score listeners of your own. */
  readonly scores?: ScoreDispatcher;
  readonly beforeTick?: (game: ReadonlyGame) => void;
}

/**
 * Aggregate: everything that decides a match: its rules, seed and intents, and its arena with the powers in play.
 * A CPU's intents are recorded like a person's, so retuning the CPU breaks no replay.
 */
export class Recording {
  /** Undefined for custom rules. */
  readonly preset: PresetName | undefined;
  readonly online: RecordingDetails['online'];

  constructor(
    readonly rules: Rules,
    readonly seed: number,
    /** A seat such as "human" or "cpu-3", or a bot's name. */
    readonly players: PerSide<string>,
    readonly arena?: Arena,
    /** One for each tick. */
    readonly intents: PerSide<Intent[]> = { left: [], right: [] },
    { preset = presetNameOf(rules, arena), online }: RecordingDetails = {},
  ) {
    this.preset = preset;
    this.online = online;
  }

  get ticks(): number {
    return this.intents.left.length;
  }

  add(left: Intent, right: Intent): void {
    // Check both before adding either, so that the two lists keep the same length.
    const checkedRight = quantise(right);
    this.intents.left.push(quantise(left));
    this.intents.right.push(checkedRight);
  }

  /** A copy of the first ticks, for a match that goes on from there on this device. */
  upTo(tick: number, players = this.players): Recording {
    const intents = perSide((side) => this.intents[side].slice(0, tick));
    return new Recording(this.rules, this.seed, players, this.arena, intents, { preset: this.preset });
  }

  /** A new Game, played up to a tick. At tick 0 it has not started. */
  gameAt(tick: number, { scores, beforeTick }: PlaybackOptions = {}): Game {
    const game = new Game(this.rules, this.seed, { arena: this.arena, scores });
    while (this.hasTickFor(game) && game.tick < tick) {
      game.start();
      beforeTick?.(game);
      this.playTick(game);
    }
    return game;
  }

  /** False once the recording or the match has ended. */
  hasTickFor(game: ReadonlyGame): boolean {
    return game.tick < this.ticks && game.status !== Status.GameOver;
  }

  /** Advances a game with the intents that were recorded for its next tick. */
  playTick(game: Game): readonly GameEvent[] {
    return game.advance(this.intents.left[game.tick]!, this.intents.right[game.tick]!);
  }
}

/** The preset that these rules are, whatever their target, paddle lengths and arena. Undefined for custom rules. */
export function presetNameOf(rules: Rules, arena?: Arena): PresetName | undefined {
  // createRules always writes the fields in one order, so equal rules give equal JSON.
  const textOf = (some: Rules): string => JSON.stringify({ ...(arena?.fit(some) ?? some), target: 0, paddleLength: 0 });
  return PRESET_NAMES.find((name) => textOf(presets[name]) === textOf(rules));
}
