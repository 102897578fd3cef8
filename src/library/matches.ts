import * as v from 'valibot';
import { playMatch as runMatch, type MatchRequest, type MatchResult } from '../application/headless/playMatch.ts';
import {
  playLadder as runLadder,
  playSeries as runSeries,
  type SeriesRequest,
  type SeriesResult,
} from '../application/headless/playSeries.ts';
import type { GameEvent } from '../domain/game/index.ts';
import type { Rating } from '../domain/opponent/index.ts';
import { perSide, type PerSide } from '../domain/shared/index.ts';
import { convertedBy, parse } from '../infrastructure/schemas/parse.ts';
import { resolveContender, type ContenderChoice, type GameOptions } from './choices.ts';
import { copyEvent } from './copyEvent.ts';
import { aCount, aFunction, anyValue, GAME_OPTIONS, MAX_TICKS_OPTION, optionsOf } from './optionSchemas.ts';

export interface MatchOptions extends GameOptions, PerSide<ContenderChoice>, Pick<MatchRequest, 'record' | 'onEvent'> {
  /** A match with no winner after this many ticks is unfinished. The default is an hour of play. */
  readonly maxTicks?: number;
}

export interface SeriesOptions extends MatchOptions, Omit<SeriesRequest, keyof MatchRequest> {}

export type LadderOptions = Pick<SeriesOptions, 'rules' | 'arena' | 'seed' | 'matches' | 'maxTicks' | 'onMatch'>;

const aFlag = convertedBy(Boolean);
/** Any falsy value means no listener, so that `onEvent: isVerbose && log` works. */
const aListener = v.pipe(
  convertedBy((listener) => listener || undefined),
  v.optional(aFunction),
);

const SIDE_OPTIONS = perSide((side) => convertedBy((choice) => resolveContender(choice, side)));
const MATCH_OPTIONS = {
  ...GAME_OPTIONS,
  maxTicks: MAX_TICKS_OPTION,
  record: aFlag,
  onEvent: v.pipe(
    aListener,
    v.transform((listener) => listener && ((event: GameEvent, tick: number) => listener(copyEvent(event), tick))),
  ),
};
const SERIES_OPTIONS = { ...MATCH_OPTIONS, matches: aCount, swapSides: aFlag, onMatch: aListener };

const MatchSchema = optionsOf({ ...SIDE_OPTIONS, ...MATCH_OPTIONS });
const SeriesSchema = optionsOf({ ...SIDE_OPTIONS, ...SERIES_OPTIONS });
/** `left` and `right` are ignored, so that one options object serves both a series and a ladder. */
const LadderSchema = optionsOf({ left: anyValue, right: anyValue, ...SERIES_OPTIONS });
const SeatsSchema = v.custom<unknown[]>(Array.isArray, 'a list of seats');

/** Plays one whole match, as fast as possible. */
export function playMatch(options: MatchOptions): MatchResult {
  return runMatch(parse(MatchSchema, options, 'options'));
}

/** Plays several matches, each with the next seed. */
export function playSeries(options: SeriesOptions): SeriesResult {
  return runSeries(parse(SeriesSchema, options, 'options'));
}

/** Has every seat play every other, changing ends, and returns their ratings with the best first. */
export function playLadder(seats: readonly ContenderChoice[], options: LadderOptions): Rating[] {
  const contenders = parse(SeatsSchema, seats, 'a ladder').map((seat, index) =>
    resolveContender(seat, `seat ${index + 1}`, `bot ${index + 1}`),
  );
  return runLadder(contenders, parse(LadderSchema, options ?? {}, 'options'));
}
