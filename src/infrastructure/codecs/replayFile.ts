import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { ReplayError } from '../../application/replay/ReplayError.ts';
import { Arena, isPowerName, ORIGINAL_POWERS, powersToStore } from '../../domain/arena/index.ts';
import { PRESET_NAMES, ticksIn, type Intent, type Rules } from '../../domain/game/index.ts';
import { KEYFRAME_TICKS, presetNameOf, Recording, Replay } from '../../domain/replay/index.ts';
import { MAX_SEED, perSide, SIDES } from '../../domain/shared/index.ts';
import { parsePlan } from '../schemas/parsePlan.ts';
import { parseRules } from '../schemas/parseRules.ts';
import { readRuns, writeRuns } from './intentRuns.ts';
import { altered, packSections, unpackSections, versionOf } from './replayEnvelope.ts';

const MAX_HOURS = 6;
const MAX_TICKS = ticksIn(MAX_HOURS * 3600);
const MAX_NAME_LENGTH = 100;
const MAX_SUMMARY_LENGTH = 4_000_000;

/** The summary, as JSON, and then each side's values and lengths. */
type Sections = [Uint8Array, Uint8Array, Uint8Array, Uint8Array, Uint8Array];

const Uint32 = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED));
const Name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

const Summary = v.pipe(
  v.string(),
  v.maxLength(MAX_SUMMARY_LENGTH),
  v.parseJson(),
  v.object({
    rules: v.unknown(),
    arena: v.optional(v.unknown()),
    powers: v.optional(v.record(v.string(), v.looseObject({ seconds: v.number() }))),
    // A later version may know more presets. The name is only a label, so the match still plays.
    preset: v.fallback(v.optional(v.picklist(PRESET_NAMES)), undefined),
    seed: Uint32,
    players: v.object({ left: Name, right: Name }),
    online: v.optional(v.object({ forfeitedBy: v.optional(v.picklist(SIDES)) })),
    ticks: Uint32,
    checksums: v.array(Uint32),
  }),
);
type Summary = v.InferOutput<typeof Summary>;

export function writeReplay(match: Recording | Replay): Uint8Array<ArrayBuffer> {
  if (!(match instanceof Replay || match instanceof Recording))
    throw new TypeError('writeReplay needs a recording, such as playMatch gives with record: true');
  const { recording, ticks, checksums } = match instanceof Replay ? match : new Replay(match);
  checkLength(ticks);
  const { rules, seed, online } = recording;
  // The preset is stored only when the rules do not show it.
  const preset = recording.preset === presetNameOf(rules, recording.arena) ? undefined : recording.preset;
  const arena = recording.arena?.plan;
  const powers = recording.arena && powersToStore(recording.arena.powers);
  const players = perSide((side) => recording.players[side].slice(-MAX_NAME_LENGTH));
  // Values and lengths go in separate sections, because that compresses much better.
  const runs = SIDES.flatMap((side) => {
    const [values, lengths]: [number[], number[]] = [[], []];
    writeRuns(recording.intents[side].slice(0, ticks), values, lengths);
    return [Uint8Array.from(values), Uint8Array.from(lengths)];
  });
  const summary = { rules, arena, powers, preset, seed, players, online, ticks, checksums };
  return packSections([strToU8(JSON.stringify(summary)), ...runs], versionFor(summary));
}

/** Plays the whole match through against its checksums, and throws a ReplayError unless every one agrees. */
export function readReplay(bytes: Uint8Array | ArrayBuffer): Replay {
  if (typeof bytes?.byteLength !== 'number') throw new TypeError("readReplay needs a file's bytes");
  const file = ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
  const [text, leftValues, leftLengths, rightValues, rightLengths] = unpackSections(file, 5) as Sections;
  const summary = parseSummary(text);
  if (versionOf(file) !== versionFor(summary)) throw altered('its version does not match its contents');
  const { preset, seed, players, online, ticks, checksums } = summary;
  checkLength(ticks);

  const intents = { left: fromRuns(leftValues, leftLengths, ticks), right: fromRuns(rightValues, rightLengths, ticks) };
  const { rules, arena } = parseRulesAndArena(summary);
  const replay = new Replay(new Recording(rules, seed, players, arena, intents, { preset, online }));
  const found = replay.checksums;
  const firstWrong = found.findIndex((checksum, index) => checksum !== checksums[index]);
  if (firstWrong >= 0 || found.length !== checksums.length || replay.ticks !== ticks) {
    const tick = firstWrong < 0 ? replay.ticks : Math.min(firstWrong * KEYFRAME_TICKS, replay.ticks);
    throw new ReplayError(
      'mismatch',
      `the replay does not play as it was recorded: the checksum at tick ${tick} differs`,
    );
  }
  return replay;
}

/** Reads a file's summary without playing the match. */
export function readSummary(file: Uint8Array): { rules: unknown; arena?: unknown; online?: Recording['online'] } {
  return parseSummary(unpackSections(file, 1)[0]!);
}

/** Version 2 adds `powers`. A file without them is written as version 1, so that older games can read it. */
function versionFor({ powers }: { powers?: object }): number {
  return powers ? 2 : 1;
}

function parseSummary(text: Uint8Array): Summary {
  const summary = v.safeParse(Summary, strFromU8(text), { abortEarly: true });
  if (summary.success) return summary.output;
  throw altered(`its ${v.getDotPath(summary.issues[0]) ?? 'summary'} cannot be read`);
}

function fromRuns(values: Uint8Array, lengths: Uint8Array, ticks: number): Intent[] {
  const { intents, isValid } = readRuns(ticks, values.values(), lengths.values());
  if (!isValid) throw altered(`its intents go wrong at tick ${intents.length}`);
  if (intents.length < ticks) throw altered(`its intents stop at tick ${intents.length}`);
  return intents;
}

function checkLength(ticks: number): void {
  if (ticks > MAX_TICKS) throw new ReplayError('oversized', `the replay is too long: the limit is ${MAX_HOURS} hours`);
}

function parseRulesAndArena(summary: Summary): { rules: Rules; arena: Arena | undefined } {
  const powers = summary.powers ?? ORIGINAL_POWERS;
  if (!Object.keys(powers).every(isPowerName)) {
    throw new ReplayError('newer', 'the replay has a power-up from a newer version of the game');
  }
  try {
    const rules = parseRules(summary.rules);
    const arena = summary.arena === undefined ? undefined : new Arena(parsePlan(summary.arena), powers);
    return { rules: arena?.fit(rules) ?? rules, arena };
  } catch (error) {
    throw altered((error as Error).message);
  }
}
