import { createHash } from 'node:crypto';
import { PROTOCOL_VERSION } from '../src/application/lobby/messages.ts';
import { ARENA_NAMES, arenaPlans } from '../src/domain/arena/index.ts';
import {
  createRules,
  Game,
  PRESET_NAMES,
  presets,
  Status,
  ticksIn,
  type GameEvent,
  type Snapshot,
} from '../src/domain/game/index.ts';
import { OnlineGameFactory } from '../src/domain/lobby/index.ts';
import { Random, type Side } from '../src/domain/shared/index.ts';

const MAX_TICKS = ticksIn(180);

interface Sample {
  readonly events: readonly GameEvent[];
  readonly snapshot: Snapshot;
}

/**
 * For Vite's `define`. A client and a server play together only if their versions are equal.
 * The version is the protocol's number and a checksum of how the game plays, so only a change of behaviour changes it.
 */
export function gameVersion(): Record<string, string> {
  const behaviour = JSON.stringify([presets, arenaPlans, playSampleMatches()]);
  const checksum = createHash('sha256').update(behaviour).digest('hex').slice(0, 12);
  return { GAME_VERSION: JSON.stringify(`${PROTOCOL_VERSION}-${checksum}`) };
}

/** One seeded match for each preset on each court. Gives every event, and the state after it. */
export function playSampleMatches(): Sample[] {
  const factory = new OnlineGameFactory();
  const games = PRESET_NAMES.flatMap((rules) =>
    [undefined, ...ARENA_NAMES].map((arena, seed) => factory.create({ rules, arena, target: 11 }, seed)),
  );
  const tooSlowToReturn = new Game(createRules({ ...presets.basic, serveSpeed: 1 }), 0);
  return [...games, tooSlowToReturn].flatMap((game, seed) => play(game, new Random(seed)));
}

/** Each paddle follows the ball with an error, so that it hits with every part of its length and sometimes misses. */
function play(game: Game, random: Random): Sample[] {
  const samples: Sample[] = [];
  let error = 0;
  const intentOf = (side: Side): number =>
    (game.ball.position.y + error * game.paddles[side].length - game.paddles[side].y) / 5;

  game.start();
  while (game.status === Status.Playing && game.tick < MAX_TICKS) {
    if (game.tick % 20 === 0) error = (random.next() - 0.5) * 1.5;
    const events = game.advance(intentOf('left'), intentOf('right'));
    if (events.length > 0) samples.push({ events, snapshot: game.snapshot() });
  }
  return samples;
}
