// Inside the program these classes are given checked values. The library's callers give names and plain data,
// as they do to its functions. The shipped arenas are large, so the classes themselves must not import them.

import { Arena as InnerArena } from '../../domain/arena/index.ts';
import { Game as InnerGame, type Intent, type ScoreDispatcher } from '../../domain/game/index.ts';
import { Recording as InnerRecording } from '../../domain/replay/index.ts';
import { Field, MAX_SEED, perSide, quote, type PerSide } from '../../domain/shared/index.ts';
import { arenaFrom, planFrom, type ArenaChoice } from './arenaFrom.ts';
import { checkOptions, DEFAULT_SEED, type GameOptions } from './GameOptions.ts';
import { rulesFrom } from './rulesFrom.ts';

export type Arena = InnerArena;
export const Arena = withArguments(InnerArena, (arena: ArenaChoice) => [planFrom(arena)] as const);

export type Game = InnerGame;
export const Game = withArguments(
  InnerGame,
  (
    rules: GameOptions['rules'],
    seed: number = DEFAULT_SEED,
    options: { readonly arena?: ArenaChoice; readonly scores?: ScoreDispatcher } = {},
  ) =>
    [
      rulesFrom(rules),
      seed,
      { ...checkOptions(options, ['arena', 'scores']), arena: arenaFrom(options.arena) },
    ] as const,
);

export type Recording = InnerRecording;
export const Recording = withArguments(
  InnerRecording,
  (
    rules: GameOptions['rules'],
    seed: number | undefined,
    players: PerSide<string>,
    arenaChoice?: ArenaChoice,
    intents?: PerSide<Intent[]>,
  ) => {
    const [checkedRules, arena] = [rulesFrom(rules), arenaFrom(arenaChoice)];
    // Rules that do not fit are refused now, and not once the whole match has been recorded.
    arena?.fit(checkedRules);
    const checkedSeed = new Field('seed', seed ?? DEFAULT_SEED).wholeNumber(0, MAX_SEED);
    return [checkedRules, checkedSeed, checkPlayers(players), arena, intents] as const;
  },
);

function checkPlayers(players: PerSide<string> | undefined): PerSide<string> {
  return perSide((side) => {
    const name = players?.[side];
    if (typeof name === 'string') return name;
    throw new TypeError(`players.${side} must be a name, not ${quote(name)}`);
  });
}

/** The same class with other arguments. Unlike a subclass, it counts the program's own objects as its instances. */
function withArguments<Inner extends unknown[], Outer extends unknown[], Instance extends object>(
  Class: new (...args: Inner) => Instance,
  convert: (...args: Outer) => Readonly<NoInfer<Inner>>,
): new (...args: Outer) => Instance {
  const proxy: object = new Proxy(Class, {
    construct: (_, args, target) =>
      Reflect.construct(Class, convert(...(args as Outer)), target === proxy ? Class : target) as Instance,
  });
  return proxy as new (...args: Outer) => Instance;
}
