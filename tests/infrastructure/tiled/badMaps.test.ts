import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { MapError } from '../../../src/application/arena/MapReader.ts';
import { fc, fuzzRuns } from '../../support/fc.ts';
import { objects, read, tiles, tmj, tmx } from '../../support/maps.ts';

const compressedMap = (compression, bytes) =>
  tmj([{ ...tiles(), name: 'A', compression, data: Buffer.from(bytes).toString('base64') }]);
const nested = (depth) => (depth === 0 ? [] : [{ type: 'group', layers: nested(depth - 1) }]);

it.each([
  ['', 'the file is empty'],
  ['PK\u0003\u0004', 'neither XML nor JSON'],
  [tmx('').slice(0, -3), 'cut short: its XML goes wrong on line 3'],
  [tmj([]).slice(0, -3), 'it is not valid JSON'],
  ['<html/>', 'the file is not a Tiled map'],
  ['<tileset/>', 'the file is a tileset, not a map'],
  ['{"name":"a package"}', 'the map has no orientation'],
  [tmj([], { tilewidth: 0 }), 'the map has an impossible tilewidth'],
  [tmj([], { tilesets: [{ firstgid: 1, source: '../walls.tsx' }] }), 'its tileset ../walls.tsx is missing'],
  [tmj([objects({ template: 'bar.tx' })]), 'its template bar.tx is missing'],
  [tmj([tiles([1, 1])], { tilesets: [] }), 'it uses tile 1, which is in none of its tilesets'],
  [tmj([{ ...tiles(), name: 'A', data: [1, 2] }]), 'its layer "A" is damaged: it has 2 cells, not 576'],
  [compressedMap('zlib', [1, 2, 3, 4, 5, 6, 7, 8]), 'its layer "A" is damaged'],
  [compressedMap('zlib', deflateSync(Buffer.alloc(2e6))), 'it unpacks to more than its 576 cells'],
  [compressedMap('zstd', [0x28, 0xb5, 0x2f, 0xfd, 0, 0x90, 0x0b, 0, 0, 0]), 'it asks for too much memory'],
  [tmj([{ type: 'tilelayer', width: 9999, height: 9999, data: 'AAAA' }]), 'the limit is 2,000,000 cells'],
  [tmj([objects(...Array(10_001).fill({}))]), 'the limit is 10,000 objects'],
  [tmj(nested(40)), 'the limit is 32 groups'],
  [tmx('<group>'.repeat(20_000) + '</group>'.repeat(20_000)), 'the limit is 32 groups'],
  [' '.repeat(8_000_001), 'the limit is 8 MB'],
])('refuses a map with its cause (%#)', (map, cause) => {
  expect(() => read(map)).toThrow(cause);
});

it('whatever the damage, returns a plan or throws a MapError', async () => {
  const runs = fuzzRuns(150);
  const validMaps = [
    readFileSync('arenas/starter.tmx', 'utf8').replace(/<data encoding="base64">.*/g, ''),
    tmj([
      {
        type: 'group',
        layers: [
          objects(
            { id: 1, gid: 1, type: 'portal', x: 9, y: 9, width: 5, height: 5, rotation: 7 },
            {
              type: 'wall',
              polygon: [
                { x: 1, y: 2 },
                { x: 90, y: 2 },
                { x: 5, y: 70 },
              ],
            },
          ),
        ],
      },
    ]),
    compressedMap('zlib', deflateSync(Buffer.from(Uint32Array.from(tiles([3, 3], [4, 4]).data).buffer))),
  ];
  const oddValues = fc.constantFrom(
    '',
    '0',
    '-1',
    '0.5',
    '1e99',
    '9999999',
    '4294967295',
    'null',
    'true',
    '[]',
    '{}',
    '"',
    'group',
    'polygon',
    'constructor',
    '__proto__',
  );
  const damage = fc.array(fc.tuple(fc.nat(), oddValues), { minLength: 1, maxLength: 3 });
  let readable = 0;

  const property = fc.property(fc.constantFrom(...validMaps), damage, (map, changes) => {
    const parts = map.split(/([\w.+-]+)/);
    for (const [place, oddValue] of changes) parts[(place % (parts.length - 1)) | 1] = oddValue;
    try {
      readable++;
      return !/NaN|null/.test(JSON.stringify(read(parts.join('')).plan));
    } catch (error) {
      readable--;
      if (error instanceof MapError) return true;
      throw error;
    }
  });

  await fc.assert(property, { numRuns: runs });
  expect(readable).toBeGreaterThan(runs / 10);
});
