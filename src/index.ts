// The library's public exports: the whole game with no screen. It loads no Phaser, DOM or container.

export type { MatchResult } from './application/headless/playMatch.ts';
export type { SeriesResult } from './application/headless/playSeries.ts';
export { ReplayError, type ReplayFault } from './application/replay/ReplayError.ts';
export { arenaPlans, type ArenaEvent, type ArenaName, type ArenaPlan, type PowerName } from './domain/arena/index.ts';
export { presets, Status, TICKS_PER_SECOND } from './domain/game/index.ts';
export type { GameEvent, GameView, Intent, PresetName, Rules, RulesDraft, Snapshot } from './domain/game/index.ts';
export { BotError, type Bot, type CpuSeat, type Rating as Rung } from './domain/opponent/index.ts';
export type { Observation, StepInfo as Info, StepResult as Step } from './domain/opponent/index.ts';
export type { Replay, ReplayPoint } from './domain/replay/index.ts';
export type { PerSide, Side } from './domain/shared/index.ts';
export { readReplay, writeReplay } from './infrastructure/codecs/replayFile.ts';
export { createCheckedRules as createRules } from './library/choices.ts';
export type { ArenaChoice, ContenderChoice as Contender, GameOptions } from './library/choices.ts';
export { createDuel, createEnvironment } from './library/learningEnvironments.ts';
export type { Environment, EpisodeOptions, Space } from './library/learningEnvironments.ts';
export { createGame, viewOfAnyGame as viewOf, type HeadlessGame } from './library/HeadlessGame.ts';
export { playLadder, playMatch, playSeries } from './library/matches.ts';
export type { LadderOptions, MatchOptions, SeriesOptions } from './library/matches.ts';
export { PublicArena as Arena, PublicGame as Game, PublicRecording as Recording } from './library/publicClasses.ts';
