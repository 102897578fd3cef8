import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { ARENA_NAMES, arenaPlans } from '../../../src/domain/arena/index.ts';
import { readMap } from '../../../src/infrastructure/tiled/readMap.ts';
import { cells, objects, read, tiles, TILES, tmj, tmx } from '../../support/maps.ts';
import { box, circle, line, polygon } from '../../support/shapes.ts';

const wallsOf = (layers, more = {}, others = {}) => read(tmj(layers, more), others).plan.walls;
const readShippedMap = (name) => readMap(`${name}.tmx`, (path) => readFileSync(`arenas/${path}`));

describe('one wall', () => {
  const gids = cells([10, 2], [11, 2, 0x8000_0001], [12, 2, 0xf000_0001]);
  const bytes = Buffer.from(Uint32Array.from(gids).buffer);
  // One frame with a single raw block, which every Zstandard reader must take.
  const zstd = Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x60, 0, 8, 0x01, 0x48, 0]), bytes]);
  const xml = (data, inside) => tmx(`<layer width="32" height="18"><data ${data}>${inside}</data></layer>`);
  const compressedMap = (compression, data) =>
    xml(`encoding="base64" compression="${compression}"`, `\n ${data.toString('base64')}\n`);
  const WALL = { x: 300, y: 60, width: 90, height: 30 };
  const files = {
    'sets/walls.tsx':
      '<tileset tilewidth="30" tileheight="30" objectalignment="center"><tile id="0" class="Wall"/></tileset>',
    'sets/bar.tx':
      '<template><tileset firstgid="7" source="walls.tsx"/><object gid="7" width="90" height="30"/></template>',
    'bar.tj': JSON.stringify({ type: 'template', object: { type: 'wall', width: 5, height: 5, ellipse: false } }),
  };

  it.each(
    Object.entries({
      CSV: xml('encoding="csv"', gids.join(',\r\n')),
      'one XML element for each tile': xml('', gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')),
      base64: compressedMap('', bytes),
      zlib: compressedMap('zlib', deflateSync(bytes)),
      gzip: compressedMap('gzip', gzipSync(bytes)),
      zstd: compressedMap('zstd', zstd),
      'JSON with a byte order mark': `\ufeff${tmj([{ ...tiles(), data: gids }])}`,
      'two layers that overlap': tmj([tiles([10, 2], [11, 2]), tiles([11, 2], [12, 2])]),
      'an infinite map': tmj([{ type: 'tilelayer', chunks: [{ x: 10, y: 2, width: 3, height: 1, data: [1, 1, 1] }] }], {
        infinite: true,
      }),
      'groups with offsets': tmj([
        {
          type: 'group',
          offsetx: 60,
          layers: [{ type: 'group', offsety: 30, layers: [{ ...tiles([7, 1], [8, 1], [9, 1]), offsetx: 30 }] }],
        },
      ]),
      'a rectangle': tmj([objects({ class: 'WALL', ...WALL })]),
      'a rotated rectangle': tmj([objects({ type: 'wall', x: 390, y: 60, width: 30, height: 90, rotation: 90 })]),
      'a polygon drawn anticlockwise': tmx(
        '<objectgroup><object type="wall" x="390" y="90"><polygon points="0,0 0,-30 -90,-30 -90,0"/></object></objectgroup>',
      ),
      'a tile object': tmj([objects({ type: 'wall', gid: 0x8000_0001, ...WALL, y: 90 })]),
      'a centred tile object with the class of its tile': tmj([objects({ gid: 1, ...WALL, x: 345, y: 75 })], {
        tilesets: [{ firstgid: 1, source: 'sets/walls.tsx' }],
      }),
      'a template with its own tileset': tmj([objects({ template: 'sets\\bar.tx', x: 345, y: 75 })]),
      'a resized template': tmj([objects({ template: 'bar.tj', class: '', ...WALL })]),
    }),
  )('gives the same plan when it is saved as %s', (_, map) => {
    const expected = { court: { width: 960, height: 540 }, walls: [box(-180, -210, -90, -180)] };

    expect(read(map, files).plan).toEqual({ ...expected, bumpers: [], boosts: [], portals: [], pickups: [] });
  });
});

describe('shapes', () => {
  const at = { type: 'wall', x: 480, y: 70 };

  it.each([
    [{ ellipse: true, width: 40, height: 40 }, circle(20, -180, 20)],
    [{ capsule: true, width: 100, height: 20, rotation: 90 }, line(10, -10, -190, -10, -110)],
    [
      {
        polyline: [
          { x: 0, y: 0 },
          { x: 50, y: 20 },
        ],
      },
      line(3, 0, -200, 50, -180),
    ],
    [{ point: true }, circle(0, -200, 3)],
  ])('are translated (%#)', (object, shape) => {
    expect(wallsOf([objects({ ...at, ...object })])).toEqual([shape]);
  });

  it.each([
    [0, polygon(0, -270, 30, -270, 0, -260)],
    [0x8000_0000, polygon(0, -270, 30, -270, 30, -260)],
    [0x4000_0000, polygon(0, -250, 30, -240, 0, -240)],
    [0x2000_0000, polygon(0, -270, 10, -270, 0, -240)],
    [0xa000_0000, polygon(20, -270, 30, -270, 30, -240)],
  ])("follow a tile's collision shape and its flips (%#)", (flips, shape) => {
    const wedge = {
      polygon: [
        { x: 0, y: 0 },
        { x: 30, y: 0 },
        { x: 0, y: 10 },
      ],
    };
    const tilesets = [{ ...TILES, tiles: [{ id: 0, objectgroup: { objects: [wedge] } }] }];

    expect(wallsOf([tiles([16, 0, flips + 1])], { tilesets })).toEqual([shape]);
  });

  it('keep their holes, and stay apart where tiles meet only at a corner', () => {
    const ring = [
      [5, 5],
      [6, 5],
      [7, 5],
      [5, 6],
      [7, 6],
      [5, 7],
      [6, 7],
      [7, 7],
    ];

    const corners = wallsOf([tiles(...ring, [8, 8])]).map(({ outlines }) => outlines.map(({ length }) => length));

    expect(corners).toEqual([[4], [4, 4]]);
  });

  it('are scaled with a map that is far from the usual size', () => {
    expect(
      wallsOf([tiles([0, 0])], {
        tilewidth: 10,
        tileheight: 10,
        tilesets: [{ ...TILES, tilewidth: 10, tileheight: 10 }],
      }),
    ).toEqual([box(-480, -270, -450, -240)]);
  });
});

it('lists what it skips, and counts only visible layers', () => {
  const tilesets = [{ ...TILES, tiles: [{ id: 1, type: 'grass' }] }];
  const hidden = { type: 'group', name: 'Draft', visible: false, layers: [tiles([16, 9])] };
  const layers = [
    tiles([9, 1], [9, 2, 2]),
    hidden,
    objects({ class: 'tree', x: 45 }, { class: 'tree', y: 75 }, {}, { type: 'wall', x: -500 }),
  ];

  expect(read(tmj(layers, { tilesets }))).toMatchObject({
    problems: [],
    found: { tiles: 2, objects: 4 },
    skipped: [
      'tiles of the unknown class "grass" (1), at tile 9, 2 (x 285, y 75)',
      'the hidden layer "Draft"',
      'objects of the unknown class "tree" (2), at tile 1, 0 (x 45, y 0), at tile 0, 2 (x 0, y 75)',
      'objects with no class (1), at tile 0, 0 (x 0, y 0)',
      'shapes outside the map (1), at tile -17, 0 (x -500, y 0)',
    ],
  });
});

describe('a map that cannot be played', () => {
  const portal = (id, x, to) => ({
    id,
    type: 'portal',
    x,
    y: 60,
    width: 30,
    height: 30,
    properties: [{ name: 'to', value: to }],
  });

  it.each([
    [tmj([tiles([16, 9])]), 'the serve is blocked: a wall or bumper is on the centre spot, at tile 16, 9'],
    [tmj([tiles([1, 4])]), "the left paddle's lane is blocked by a wall, at tile 1, 4"],
    [tmj([objects({ type: 'wall', x: 600, width: 30, height: 540 })]), 'no farther left, at tile 21,'],
    [
      tmj([objects(portal(1, 300, 2), portal(2, 600, 0), portal(3, 450, 9))]),
      'the portal at tile 15, 2 (x 465, y 75) has no partner',
    ],
    [tmj([], { orientation: 'isometric' }), 'the map is isometric, not orthogonal'],
    [tmj([], { height: 900 }), 'the map is too tall'],
  ])('has its problem described, with a position (%#)', (map, problem) => {
    expect(read(map).problems).toEqual([expect.stringContaining(problem)]);
  });
});

it.each(ARENA_NAMES)('the shipped plan of %s matches its map', (name) => {
  expect(readShippedMap(name)).toMatchObject({ plan: arenaPlans[name], problems: [], skipped: [] });
});

it('the starter map is playable, and has examples to copy', () => {
  const { plan, problems } = readShippedMap('starter');

  expect(problems).toEqual([]);
  expect([plan.walls, plan.bumpers, plan.portals, plan.pickups].map(({ length }) => length)).toEqual([2, 2, 2, 2]);
});
