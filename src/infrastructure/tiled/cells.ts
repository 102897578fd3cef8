import { Decompress as Inflate } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { toUint8Array } from 'js-base64';
import { MapError } from '../../application/arena/MapReader.ts';
import type { Budget } from './Budget.ts';
import type { Chunk, Layer } from './schemas.ts';
import { tileNumberOf } from './Tilesets.ts';

/** Packed data can swell many thousandfold, so it is unpacked in slices small enough to stop in time. */
const SLICE_BYTES = 4096;

/** The most that the Zstandard format asks a reader to support. */
const MAX_WINDOW_BYTES = 8 * 2 ** 20;

/** Each cell of a layer that has a tile. */
export function* cellsOf(layer: Layer, budget: Budget): Generator<{ column: number; row: number; gid: number }> {
  // An infinite map's empty layer has no chunks, and no data either.
  const whole = layer.data.length > 0 ? [{ ...layer, x: layer.startx, y: layer.starty }] : [];
  for (const chunk of layer.chunks ?? whole) {
    budget.spend('cells once unpacked', chunk.width * chunk.height);
    const gids = gidsOf(chunk, layer, budget);
    for (let index = 0; index < gids.length; index++) {
      const gid = gids[index] as number;
      if (gid !== gid >>> 0) throw damaged(layer, `cell ${index + 1} is not a tile's number`);
      if (tileNumberOf(gid) === 0) continue;
      const [column, row] = [chunk.x + (index % chunk.width), chunk.y + Math.floor(index / chunk.width)];
      yield { column: layer.x + column, row: layer.y + row, gid };
    }
  }
}

function gidsOf({ data, width, height }: Chunk, layer: Layer, budget: Budget): ArrayLike<unknown> {
  const count = width * height;
  if (typeof data !== 'string') {
    if (data.length !== count) throw damaged(layer, `it has ${data.length} cells, not ${count}`);
    return data;
  }

  const bytes = new Uint8Array(count * 4);
  let length = 0;
  const take = (slice: Uint8Array): void => {
    if (length + slice.length > bytes.length) throw damaged(layer, `it unpacks to more than its ${count} cells`);
    bytes.set(slice, length);
    length += slice.length;
  };
  try {
    unpack(toUint8Array(data), layer, take, budget);
  } catch (error) {
    throw error instanceof MapError ? error : damaged(layer, 'it cannot be unpacked');
  }
  if (length < bytes.length) throw damaged(layer, `it has ${Math.floor(length / 4)} cells, not ${count}`);

  const view = new DataView(bytes.buffer);
  return Uint32Array.from({ length: count }, (_, index) => view.getUint32(index * 4, true));
}

function unpack(packed: Uint8Array, layer: Layer, take: (slice: Uint8Array) => void, budget: Budget): void {
  const { compression } = layer;
  if (!compression) return take(packed);
  if (!['zlib', 'gzip', 'zstd'].includes(compression))
    throw damaged(layer, 'its compression is not one that Tiled has');

  const takeZstd = (slice: Uint8Array): void => {
    // fzstd shifts its whole window for each block, and has no setting to limit how large that is.
    const window = (stream as { s?: { w?: Uint8Array } }).s?.w?.length ?? 0;
    if (window > MAX_WINDOW_BYTES) throw damaged(layer, 'it asks for too much memory to unpack');
    budget.spend('bytes of work to unpack', window);
    take(slice);
  };
  const stream: Pick<Inflate, 'push'> = compression === 'zstd' ? new Unzstd(takeZstd) : new Inflate(take);
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    stream.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
  }
}

function damaged({ name }: Layer, how: string): MapError {
  return new MapError(`its layer "${name}" is damaged: ${how}`);
}
