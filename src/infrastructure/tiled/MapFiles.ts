import { parseXml, XmlError } from '@rgrove/parse-xml';
import type * as v from 'valibot';
import { checkMapSize, MapError, type OpenFile } from '../../application/arena/MapReader.ts';
import { MAX_NESTING, type SizeLimits } from './SizeLimits.ts';
import { parseTiled } from './tiledSchemas.ts';
import { xmlToJson } from './xmlToJson.ts';

/** Reads, parses and caches a map and the files that it names. Each may be XML or JSON. */
export class MapFiles {
  readonly #cache = new Map<string, unknown>();

  constructor(
    private readonly open: OpenFile,
    private readonly limits: SizeLimits,
  ) {}

  read<Output>(kind: 'map' | 'tileset' | 'template', path: string, schema: v.GenericSchema<unknown, Output>): Output {
    const key = `${kind} ${path}`;
    if (!this.#cache.has(key)) {
      const name = kind === 'map' ? 'the file' : `its ${kind} ${path}`;
      if (kind !== 'map') this.limits.count('tilesets and templates');
      const bytes = this.open(path);
      if (!bytes) throw new MapError(`${name} is missing`);
      checkMapSize(name, bytes.length);
      this.limits.count('bytes in its files', bytes.length);

      const content = parseFile(new TextDecoder().decode(bytes).trimStart(), name);
      const { type = kind } = content as { type?: unknown };
      const isOtherKind = type === 'map' || type === 'tileset' || type === 'template';
      if (type !== kind)
        throw new MapError(isOtherKind ? `${name} is a ${type}, not a ${kind}` : `${name} is not a Tiled ${kind}`);
      this.#cache.set(key, parseTiled(schema, content, kind === 'map' ? 'the map' : name));
    }
    return this.#cache.get(key) as Output;
  }
}

/** A path in one of Tiled's files is relative to that file's folder. */
export function resolvePath(fromFile: string, path: string): string {
  const written = path.replaceAll('\\', '/');
  return /^(\/|[a-z]:)/i.test(written) ? written : fromFile.slice(0, fromFile.lastIndexOf('/') + 1) + written;
}

/** An error never quotes the text, because a map can name any private file as its tileset. */
function parseFile(text: string, name: string): object {
  if (!/^[<{]/.test(text)) throw new MapError(`${name} is ${text ? 'neither XML nor JSON in UTF-8' : 'empty'}`);
  try {
    return text.startsWith('<') ? xmlToJson(parseXml(text).root!) : (JSON.parse(text) as object);
  } catch (error) {
    if (error instanceof XmlError)
      throw new MapError(`${name} is damaged or cut short: its XML goes wrong on line ${error.line}`);
    if (text.startsWith('{')) throw new MapError(`${name} is damaged or cut short: it is not valid JSON`);
    // The only other error from the XML parser is a stack overflow.
    throw new MapError(`${name} is nested too deeply: the limit is ${MAX_NESTING} groups`);
  }
}
