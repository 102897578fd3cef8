import { MapError, type MapReader, type MapReading, type OpenFile } from '../../application/arena/MapReader.ts';

/** Adapter for the Tiled editor. Its parsers and decompressors are lazy-loaded with the first map. */
export class TiledReader implements MapReader {
  /** Looks at the content, because a .json file may also be a tileset or a template. */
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
