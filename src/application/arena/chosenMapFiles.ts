import type { ChosenFile } from '../files/ImportFiles.ts';
import { checkMapSize, MapError, MAX_TOTAL_BYTES, type MapReader } from './MapReader.ts';

const MAX_FILES = 250;
const PICTURE = /\.(png|jpe?g|gif|webp|bmp)$/i;

/** Reads a map's files, by name. Throws a MapError if there are too many, or they are too large. */
export async function readChosenFiles(files: readonly ChosenFile[]): Promise<Map<string, Uint8Array>> {
  // An arena does not use a tileset's pictures, which may be large.
  const wanted = files.filter(({ name }) => files.length === 1 || !PICTURE.test(name));
  if (wanted.length > MAX_FILES) throw new MapError(`there are over ${MAX_FILES} files`);

  const contents = new Map<string, Uint8Array>();
  let totalBytes = 0;
  for (const file of wanted) {
    checkMapSize(file.name, file.size);
    totalBytes += file.size;
    if (totalBytes > MAX_TOTAL_BYTES) throw new MapError(`the files are over ${MAX_TOTAL_BYTES / 1e6} MB in all`);
    if (contents.has(file.name)) throw new MapError(`two of the files are called ${file.name}`);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new MapError(`${file.name} cannot be read as a file`);
    });
    contents.set(file.name, new Uint8Array(bytes));
  }
  return contents;
}

/** The name of the one file that is a map. The others are its tilesets and templates. */
export function findMapAmong(contents: ReadonlyMap<string, Uint8Array>, reader: MapReader): string {
  const maps = [...contents].flatMap(([name, bytes]) => (contents.size === 1 || reader.isMap(bytes) ? name : []));
  if (maps.length === 1) return maps[0]!;
  throw new MapError(
    maps.length === 0 ? 'none of the files is a map' : `there are ${maps.length} maps, and they open one at a time`,
  );
}
