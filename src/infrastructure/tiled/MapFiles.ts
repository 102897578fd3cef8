import { parseXml, XmlError } from '@rgrove/parse-xml';
import type * as v from 'valibot';
import { checkMapSize, MapError, type OpenFile } from '../../application/arena/MapReader.ts';
import { MAX_NESTING, type Budget } from './Budget.ts';
import { fromXml } from './fromXml.ts';
import { check } from './schemas.ts';

/** A map and the files that it names, each read once, in whichever of Tiled's two formats it is. */
export class MapFiles {
  readonly #read = new Map<string, unknown>();

  constructor(
    private readonly open: OpenFile,
    private readonly budget: Budget,
  ) {}

  read<Schema extends v.GenericSchema>(
    kind: 'map' | 'tileset' | 'template',
    path: string,
    schema: Schema,
  ): v.InferOutput<Schema> {
    const key = `${kind} ${path}`;
    if (!this.#read.has(key)) {
      const name = kind === 'map' ? 'the file' : `its ${kind} ${path}`;
      if (kind !== 'map') this.budget.spend('tilesets and templates');
      const bytes = this.open(path);
      if (!bytes) throw new MapError(`${name} is missing`);
      checkMapSize(name, bytes.length);
      this.budget.spend('bytes in its files', bytes.length);

      const content = parse(new TextDecoder().decode(bytes).trimStart(), name);
      const { type = kind } = content as { type?: unknown };
      const isOtherKind = type === 'map' || type === 'tileset' || type === 'template';
      if (type !== kind)
        throw new MapError(isOtherKind ? `${name} is a ${type}, not a ${kind}` : `${name} is not a Tiled ${kind}`);
      this.#read.set(key, check(schema, content, kind === 'map' ? 'the map' : name));
    }
    return this.#read.get(key);
  }
}

/** The path of a file that another names. Tiled writes paths from the folder of the file that holds them. */
export function beside(file: string, path: string): string {
  const written = path.replaceAll('\\', '/');
  return /^(\/|[a-z]:)/i.test(written) ? written : file.slice(0, file.lastIndexOf('/') + 1) + written;
}

/** A message gives the place of a fault and never the text, since a map can name any file as its tileset. */
function parse(text: string, name: string): object {
  if (!/^[<{]/.test(text)) throw new MapError(`${name} is ${text ? 'neither XML nor JSON in UTF-8' : 'empty'}`);
  try {
    return text.startsWith('<') ? fromXml(parseXml(text).root!) : (JSON.parse(text) as object);
  } catch (error) {
    if (error instanceof XmlError)
      throw new MapError(`${name} is damaged or cut short: its XML goes wrong on line ${error.line}`);
    if (text.startsWith('{')) throw new MapError(`${name} is damaged or cut short: it is not valid JSON`);
    // Nothing else stops the XML parser but running out of stack.
    throw new MapError(`${name} is nested too deeply: the limit is ${MAX_NESTING} groups`);
  }
}
