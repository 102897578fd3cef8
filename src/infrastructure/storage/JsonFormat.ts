import * as v from 'valibot';
import { NewerDataError } from '../../application/storage/StoredValue.ts';

const Envelope = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)), data: v.unknown() });

/** How one kind of value is stored: as JSON, `{ "version": 1, "data": ... }`. */
export interface JsonFormat<Value> {
  /** Both the storage key and the word that the player sees, such as "settings". */
  readonly name: string;
  /** Checks the data of the latest version, and makes the value from it. */
  readonly schema: v.GenericSchema<unknown, Value>;
  /** Left out if the value is its own data. */
  readonly toData?: (value: Value) => unknown;
  /** The first turns version 1 into version 2, and so on. Adding one raises the version. */
  readonly migrations?: readonly ((data: object) => object)[];
  /** In characters. It should be far above anything that the game writes. */
  readonly maxLength?: number;
}

export class DamagedDataError extends Error {
  constructor(readonly text: string) {
    super();
  }
}

export function writeJson<Value>({ toData, migrations = [] }: JsonFormat<Value>, value: Value): string {
  return JSON.stringify({ version: migrations.length + 1, data: toData ? toData(value) : value });
}

/** Throws a DamagedDataError or a NewerDataError. */
export function readJson<Value>(format: JsonFormat<Value>, text: string | undefined): Value | undefined {
  const { name, schema, migrations = [], maxLength = 100_000 } = format;
  if (text === undefined) return undefined;
  try {
    const { version, data } = v.parse(v.pipe(v.string(), v.maxLength(maxLength), v.parseJson(), Envelope), text);
    if (version > migrations.length + 1) throw new NewerDataError(`A newer version of the game saved your ${name}.`);
    const latest = migrations.slice(version - 1).reduce((older, migrate) => migrate(older), data as object);
    return v.parse(schema, latest);
  } catch (error) {
    throw error instanceof NewerDataError ? error : new DamagedDataError(text);
  }
}
