import { MapError, type MapReader, type MapReading, type OpenFile } from '../../application/arena/MapReader.ts';

/** The parsers and unpackers are loaded with the first map. */
export class TiledReader implements MapReader {
  /** A JSON file's name does not tell. */
  isMap(file: Uint8Array): boolean {
    return /<map\s|"layers"\s*:/.test(new TextDecoder().decode(file));
  }

  async read(name: string, open: OpenFile): Promise<MapReading> {
    const { readMap } = await import('./readMap.ts').catch(() => {
      throw new MapError('the map reader did not load. Reload to try again');
    });
    return readMap(name, open);
  }
}
