// The whole game with no screen: the domain and the application, and nothing that needs a browser.

export { arenaPlans, type ArenaChoice } from './application/headless/arenaFrom.ts';
export type { ArenaName } from './domain/arena/index.ts';
export { BotError, type Bot } from './application/headless/Bot.ts';
export type { Contender } from './application/headless/Contender.ts';
export { createDuel, createEnvironment, type Environment, type Space } from './application/headless/environments.ts';
export type { EpisodeOptions, Info, Observation, Step } from './application/headless/Episodes.ts';
export type { GameOptions } from './application/headless/GameOptions.ts';
export { createGame, viewOf, type HeadlessGame } from './application/headless/HeadlessGame.ts';
export { playLadder, type LadderOptions, type Rung } from './application/headless/ladder.ts';
export { playMatch, type MatchOptions, type MatchResult } from './application/headless/playMatch.ts';
export { Arena, Game, Recording } from './application/headless/publicClasses.ts';
export { playSeries, type SeriesOptions, type SeriesResult } from './application/headless/series.ts';
export type { CpuSeat } from './domain/opponent/index.ts';
export type { Replay, ReplayPoint } from './domain/replay/index.ts';
export { ReplayError, type ReplayFault } from './application/replay/ReplayError.ts';
export { readReplay, writeReplay } from './infrastructure/codecs/replayFile.ts';
export type { ArenaPlan } from './domain/arena/index.ts';
export type { GameEvent } from './domain/game/index.ts';
export type { GameView } from './domain/game/index.ts';
export type { Intent } from './domain/game/index.ts';
export type { Snapshot } from './domain/game/index.ts';
export { Status } from './domain/game/index.ts';
export { TICKS_PER_SECOND } from './domain/game/index.ts';
export type { PerSide, Side } from './domain/shared/index.ts';
export { createRules } from './domain/game/index.ts';
export { presets, type PresetName } from './domain/game/index.ts';
export type { Rules, RulesDraft } from './domain/game/index.ts';
