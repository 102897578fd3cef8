import { Decompress as Inflate } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { toUint8Array } from 'js-base64';
import { MapError } from '../../application/arena/MapReader.ts';
import type { SizeLimits } from './SizeLimits.ts';
import type { Chunk, Layer } from './tiledSchemas.ts';
import { tileNumberOf } from './Tilesets.ts';

/** Compressed data can grow thousands of times, so it is decompressed in slices, with a size check after each. */
const SLICE_BYTES = 4096;

/** The largest window that the Zstandard format asks a reader to support. */
const MAX_WINDOW_BYTES = 8 * 2 ** 20;

/** Yields the layer's cells that have a tile. */
export function* decodeTileLayer(
  layer: Layer,
  limits: SizeLimits,
): Generator<Record<'column' | 'row' | 'gid', number>> {
  // An infinite map's empty layer has no chunks, and no data either.
  const singleChunk = layer.data.length > 0 ? [{ ...layer, x: layer.startx, y: layer.starty }] : [];
  for (const chunk of layer.chunks ?? singleChunk) {
    limits.count('cells once unpacked', chunk.width * chunk.height);
    const gids = decodeChunk(chunk, layer, limits);
    for (let index = 0; index < gids.length; index++) {
      const gid = gids[index] as number;
      if (gid !== gid >>> 0) throw damagedLayer(layer, `cell ${index + 1} is not a tile's number`);
      if (tileNumberOf(gid) === 0) continue;
      const [column, row] = [chunk.x + (index % chunk.width), chunk.y + Math.floor(index / chunk.width)];
      yield { column: layer.x + column, row: layer.y + row, gid };
    }
  }
}

function decodeChunk({ data, width, height }: Chunk, layer: Layer, limits: SizeLimits): ArrayLike<unknown> {
  const count = width * height;
  if (typeof data !== 'string') {
    if (data.length !== count) throw damagedLayer(layer, `it has ${data.length} cells, not ${count}`);
    return data;
  }

  const bytes = new Uint8Array(count * 4);
  let length = 0;
  const append = (slice: Uint8Array): void => {
    if (length + slice.length > bytes.length) throw damagedLayer(layer, `it unpacks to more than its ${count} cells`);
    bytes.set(slice, length);
    length += slice.length;
  };
  try {
    decompress(data, layer, append, limits);
  } catch (error) {
    throw error instanceof MapError ? error : damagedLayer(layer, 'it cannot be unpacked');
  }
  if (length < bytes.length) throw damagedLayer(layer, `it has ${Math.floor(length / 4)} cells, not ${count}`);

  const view = new DataView(bytes.buffer);
  return Uint32Array.from({ length: count }, (_, index) => view.getUint32(index * 4, true));
}

function decompress(base64: string, layer: Layer, append: (slice: Uint8Array) => void, limits: SizeLimits): void {
  const compressed = toUint8Array(base64);
  const { compression } = layer;
  if (!compression) return append(compressed);
  if (!['zlib', 'gzip', 'zstd'].includes(compression))
    throw damagedLayer(layer, 'its compression is not one that Tiled has');

  const appendZstd = (slice: Uint8Array): void => {
    // fzstd shifts its whole window for each block, and has no setting to limit how large that is.
    const window = (stream as { s?: { w?: Uint8Array } }).s?.w?.length ?? 0;
    if (window > MAX_WINDOW_BYTES) throw damagedLayer(layer, 'it asks for too much memory to unpack');
    limits.count('bytes of work to unpack', window);
    append(slice);
  };
  const stream: Pick<Inflate, 'push'> = compression === 'zstd' ? new Unzstd(appendZstd) : new Inflate(append);
  for (let at = 0; at < compressed.length; at += SLICE_BYTES) {
    stream.push(compressed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= compressed.length);
  }
}

function damagedLayer({ name }: Layer, reason: string): MapError {
  return new MapError(`its layer "${name}" is damaged: ${reason}`);
}
