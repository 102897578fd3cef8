import { readMap } from '../../src/infrastructure/tiled/readMap.ts';

const GRID = { orientation: 'orthogonal', width: 32, height: 18, tilewidth: 30, tileheight: 30 };
export const TILES = { firstgid: 1, tilewidth: 30, tileheight: 30 };

const attributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => `${name}="${String(value)}"`)
    .join(' ');

export const tmx = (inside, more = {}) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map ${attributes({ ...GRID, ...more })}>\n<tileset ${attributes(TILES)}/>${inside}</map>`;

export const tmj = (layers, more = {}) => JSON.stringify({ ...GRID, type: 'map', tilesets: [TILES], layers, ...more });

export const objects = (...list) => ({ type: 'objectgroup', objects: list });

/** A whole layer's cells, from `[column, row, gid]`. */
export function cells(...painted) {
  const gids = Array(32 * 18).fill(0);
  for (const [column, row, gid = 1] of painted) gids[row * 32 + column] = gid;
  return gids;
}

export const tiles = (...painted) => ({ type: 'tilelayer', width: 32, height: 18, data: cells(...painted) });

export function read(map, others = {}) {
  const files = { map, ...others };
  return readMap('map', (path) => (Object.hasOwn(files, path) ? Buffer.from(files[path]) : undefined));
}
