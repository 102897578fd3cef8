import * as v from 'valibot';
import { DEFAULT_SEED } from '../application/headless/playMatch.ts';
import { Arena } from '../domain/arena/index.ts';
import { Game, type Intent, type ScoreDispatcher } from '../domain/game/index.ts';
import { Recording } from '../domain/replay/index.ts';
import { guardWholeNumber, MAX_SEED, type PerSide } from '../domain/shared/index.ts';
import { parse, perSideOf } from '../infrastructure/schemas/parse.ts';
import { resolveArena, resolvePlan, resolveRules, type ArenaChoice, type GameOptions } from './choices.ts';
import { GAME_OPTIONS, optionsOf } from './optionSchemas.ts';

// The domain's classes take checked values. The library exports them with constructors that also take names and
// plain data, as its functions do. The domain cannot do this itself, because the shipped plans are a large download.

const GameExtrasSchema = optionsOf({
  arena: GAME_OPTIONS.arena,
  scores: v.custom<ScoreDispatcher | undefined>(() => true),
});
const PlayersSchema = perSideOf(v.string('a name'));

export type PublicArena = Arena;
export const PublicArena = withArguments(
  Arena,
  (arena: ArenaChoice) => [resolvePlan(arena), arena instanceof Arena ? arena.powers : undefined] as const,
);

export type PublicGame = Game;
export const PublicGame = withArguments(
  Game,
  (
    rules: GameOptions['rules'],
    seed: number = DEFAULT_SEED,
    options: { readonly arena?: ArenaChoice; readonly scores?: ScoreDispatcher } = {},
  ) => [resolveRules(rules), seed, parse(GameExtrasSchema, options, 'options')] as const,
);

export type PublicRecording = Recording;
export const PublicRecording = withArguments(
  Recording,
  (
    rulesChoice: GameOptions['rules'],
    givenSeed: number | undefined,
    players: PerSide<string>,
    arenaChoice?: ArenaChoice,
    intents?: PerSide<Intent[]>,
  ) => {
    const [rules, arena] = [resolveRules(rulesChoice), resolveArena(arenaChoice)];
    // Refuse rules that do not fit the arena now, and not after the whole match has been recorded.
    arena?.fit(rules);
    const seed = guardWholeNumber('seed', givenSeed ?? DEFAULT_SEED, 0, MAX_SEED);
    return [rules, seed, parse(PlayersSchema, players ?? {}, 'players'), arena, intents] as const;
  },
);

/** The same class with other constructor arguments. With a subclass, `instanceof` would fail for the domain's objects. */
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
