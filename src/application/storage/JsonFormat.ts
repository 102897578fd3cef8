import * as v from 'valibot';

const Envelope = v.object({ version: v.pipe(v.number(), v.integer()), data: v.unknown() });

export class UnreadableText extends Error {
  constructor(readonly text: string) {
    super();
  }
}

export class NewerFormat extends Error {}

/** How one kind of value is stored: as JSON, `{ "version": 1, "data": ... }`. */
export class JsonFormat<Value> {
  constructor(
    /** In words for the player, such as "settings". */
    readonly name: string,
    private readonly version: number,
    private readonly schema: v.GenericSchema<unknown, Value>,
    readonly defaults: Value,
    /** Far above anything that the game writes. */
    private readonly longestText = 100_000,
  ) {}

  write(data: Value): string {
    return JSON.stringify({ version: this.version, data });
  }

  read(text: string | undefined): Value {
    if (text === undefined) return this.defaults;

    const envelope = v.safeParse(v.pipe(v.string(), v.maxLength(this.longestText), v.parseJson(), Envelope), text);
    if (!envelope.success) throw new UnreadableText(text);
    if (envelope.output.version > this.version) throw new NewerFormat();

    const data = v.safeParse(this.schema, envelope.output.data);
    if (!data.success) throw new UnreadableText(text);
    return data.output;
  }
}
