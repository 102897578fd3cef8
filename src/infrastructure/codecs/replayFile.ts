import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { ReplayError } from '../../application/replay/ReplayError.ts';
import { Arena } from '../../domain/arena/index.ts';
import { PRESET_NAMES, ticksIn, type Intent, type Rules } from '../../domain/game/index.ts';
import { KEYFRAME_TICKS, Recording, Replay } from '../../domain/replay/index.ts';
import { MAX_SEED, perSide, SIDES } from '../../domain/shared/index.ts';
import { parsePlan } from '../schemas/parsePlan.ts';
import { parseRules } from '../schemas/parseRules.ts';
import { readRuns, writeRuns } from './intentRuns.ts';
import { altered, seal, unseal } from './replayEnvelope.ts';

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
    // A later version may know more presets. The name is only a label, so the match still plays.
    preset: v.fallback(v.optional(v.picklist(PRESET_NAMES)), undefined),
    seed: Uint32,
    players: v.object({ left: Name, right: Name }),
    online: v.optional(v.object({ forfeitedBy: v.optional(v.picklist(SIDES)) })),
    ticks: Uint32,
    checksums: v.array(Uint32),
  }),
);

export function writeReplay(match: Recording | Replay): Uint8Array<ArrayBuffer> {
  if (!(match instanceof Replay || match instanceof Recording))
    throw new TypeError('writeReplay needs a recording, such as playMatch gives with record: true');
  const { recording, ticks, checksums } = match instanceof Replay ? match : new Replay(match);
  checkLength(ticks);
  const { rules, preset, seed, online } = recording;
  const arena = recording.arena?.plan;
  const players = perSide((side) => recording.players[side].slice(-MAX_NAME_LENGTH));
  const runs = SIDES.flatMap((side) => toRuns(recording.intents[side].slice(0, ticks)));
  return seal([strToU8(JSON.stringify({ rules, arena, preset, seed, players, online, ticks, checksums })), ...runs]);
}

/** Plays the whole match through against its checksums, and throws a ReplayError unless every one agrees. */
export function readReplay(bytes: Uint8Array | ArrayBuffer): Replay {
  if (typeof bytes?.byteLength !== 'number') throw new TypeError("readReplay needs a file's bytes");
  const file = ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
  const [text, leftValues, leftLengths, rightValues, rightLengths] = unseal(file, 5) as Sections;
  const summary = parseSummary(text);
  const { preset, seed, players, online, ticks, checksums } = summary;
  checkLength(ticks);

  const intents = { left: fromRuns(leftValues, leftLengths, ticks), right: fromRuns(rightValues, rightLengths, ticks) };
  const { rules, arena } = checkSetting(summary);
  const replay = new Replay(new Recording(rules, seed, players, arena, intents, { preset, online }));
  const found = replay.checksums;
  const wrong = found.findIndex((checksum, index) => checksum !== checksums[index]);
  if (wrong >= 0 || found.length !== checksums.length || replay.ticks !== ticks) {
    const tick = wrong < 0 ? replay.ticks : Math.min(wrong * KEYFRAME_TICKS, replay.ticks);
    throw new ReplayError(
      'mismatch',
      `the replay does not play as it was recorded: the checksum at tick ${tick} differs`,
    );
  }
  return replay;
}

/** What a file says of its match, without playing it. */
export function readSummary(file: Uint8Array): { rules: unknown; arena?: unknown; online?: Recording['online'] } {
  return parseSummary(unseal(file, 1)[0]!);
}

function parseSummary(text: Uint8Array): v.InferOutput<typeof Summary> {
  const summary = v.safeParse(Summary, strFromU8(text), { abortEarly: true });
  if (summary.success) return summary.output;
  throw altered(`its ${v.getDotPath(summary.issues[0]) ?? 'summary'} cannot be read`);
}

/** What was held and for how long are kept apart, because each packs far better among its own kind. */
function toRuns(intents: readonly Intent[]): Uint8Array[] {
  const [values, lengths]: [number[], number[]] = [[], []];
  writeRuns(intents, values, lengths);
  return [Uint8Array.from(values), Uint8Array.from(lengths)];
}

function fromRuns(values: Uint8Array, lengths: Uint8Array, ticks: number): Intent[] {
  const { intents, isWhole } = readRuns(ticks, values.values(), lengths.values());
  if (!isWhole) throw altered(`its intents go wrong at tick ${intents.length}`);
  if (intents.length < ticks) throw altered(`its intents stop at tick ${intents.length}`);
  return intents;
}

function checkLength(ticks: number): void {
  if (ticks > MAX_TICKS) throw new ReplayError('oversized', `the replay is too long: the limit is ${MAX_HOURS} hours`);
}

function checkSetting(draft: { rules: unknown; arena?: unknown }): { rules: Rules; arena: Arena | undefined } {
  try {
    const rules = parseRules(draft.rules);
    const arena = draft.arena === undefined ? undefined : new Arena(parsePlan(draft.arena));
    return { rules: arena?.fit(rules) ?? rules, arena };
  } catch (error) {
    throw altered((error as Error).message);
  }
}
