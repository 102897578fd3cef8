import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import UPNG from 'upng-js';
import { edgesOf, encloses } from '../../src/domain/arena/Edge.ts';

/** The real Tiled and the built command, run in a folder of the test's own. */
function aFolder() {
  const { outputDir } = test.info();
  mkdirSync(outputDir, { recursive: true });
  const file = (name) => path.join(outputDir, name);
  // Tiled would read and write the user's own settings.
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_CONFIG_HOME: outputDir, XDG_DATA_HOME: outputDir };
  const run = (program, ...args) => execFileSync(program, args, { cwd: outputDir, env, stdio: 'pipe' }).toString();
  return {
    file,
    run,
    write: (name, contents) => writeFileSync(file(name), contents),
    read: (name) => readFileSync(file(name), 'utf8'),
    arena: (name) => JSON.parse(run(process.execPath, path.resolve('dist/node/cli.js'), 'arena', name, '--json')),
  };
}

const [FLIP_HORIZONTAL, FLIP_VERTICAL, FLIP_DIAGONAL, ROTATE_HEXAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29, 2 ** 28];
const FLIPS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => bits * FLIP_DIAGONAL);

function pngImage(width, height, isFilled = (_x, _y) => true) {
  const pixels = Uint32Array.from({ length: width * height }, (_, index) =>
    isFilled((index % width) + 0.5, Math.floor(index / width) + 0.5) ? 0xffff_ffff : 0,
  );
  return Buffer.from(UPNG.encode([pixels.buffer], width, height, 0));
}

function gidsOf(painted) {
  const gids = Array(32 * 18).fill(0);
  for (const [column, row, gid] of painted) gids[row * 32 + column] = gid;
  return gids;
}

const layer = (attributes, painted) =>
  `<layer width="32" height="18" ${attributes}><data encoding="csv">${gidsOf(painted).join()}</data></layer>`;

const map = (inside) => `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="32" height="18" tilewidth="30" tileheight="30">${inside}</map>`;

/** Writes the tilesets and templates of a map that uses most of Tiled's features, and returns the map. */
function writeSampleMap({ write, file }) {
  mkdirSync(file('parts'));
  write('parts/blocks.png', pngImage(60, 60));
  write('parts/ring.png', pngImage(40, 40));
  write('parts/slab.tx', '<template><object width="30" height="15"/></template>');
  write(
    'parts/blocks.tsx',
    `<tileset name="blocks" tilewidth="30" tileheight="30" tilecount="4" columns="2">
      <image source="blocks.png" width="60" height="60"/>
      <tile id="1"><objectgroup><object id="1" x="0" y="30"><polygon points="0,0 30,-30 30,0"/></object></objectgroup></tile>
      <tile id="2"><objectgroup><object id="1" template="slab.tx" x="0" y="15"/></objectgroup></tile>
      <tile id="3"><objectgroup><object id="1" type="bumper" width="30" height="30"><ellipse/></object></objectgroup></tile>
    </tileset>`,
  );
  write(
    'parts/rings.tsx',
    `<tileset name="rings" tilewidth="40" tileheight="40" tilecount="1" columns="0" objectalignment="center">
      <tile id="3" type="portal"><image source="ring.png" width="40" height="40"/>
        <properties><property name="to" type="object" value="2"/></properties>
        <objectgroup><object id="1" width="40" height="40"><ellipse/></object></objectgroup></tile>
    </tileset>`,
  );
  write(
    'parts/ring.tx',
    '<template><tileset firstgid="1" source="rings.tsx"/><object gid="4" width="50" height="50"/></template>',
  );
  write('parts/bar.tx', '<template><object type="wall" width="80" height="12" rotation="30"/></template>');

  return map(`<tileset firstgid="1" source="parts/blocks.tsx"/><tileset firstgid="5" source="parts/rings.tsx"/>
    ${layer('id="1"', [
      [10, 1, 2],
      [11, 1, 1],
      [12, 1, 2 + FLIP_HORIZONTAL],
      [20, 15, 3],
      [21, 15, 3 + FLIP_VERTICAL],
      [6, 14, 4],
    ])}
    <group id="2" offsetx="15" offsety="-30">${layer('id="3" offsety="7.5"', [[24, 4, 2 + FLIP_DIAGONAL]])}</group>
    ${layer('id="4" name="Draft" visible="0"', [[16, 9, 1]])}
    <objectgroup id="5">
      <object id="1" template="parts/ring.tx" x="240" y="250"/>
      <object id="2" type="portal" x="700" y="300" width="50" height="50"><ellipse/></object>
      <object id="3" template="parts/bar.tx" x="500" y="80"/>
      <object id="4" type="boost" x="400" y="400" width="90" height="40" rotation="-12.5"><ellipse/></object>
      <object id="5" type="wall" x="300" y="330"><polyline points="0,0 33.3333,20 50,-10"/></object>
      <object id="6" type="pickup" x="600" y="200"><point/></object>
      <object id="7" type="wall" x="120" y="20" width="80" height="20"><text>Hello</text></object>
    </objectgroup>`);
}

test('every format and option that Tiled exports with gives the same arena', () => {
  const folder = aFolder();
  folder.write('drawn.tmx', writeSampleMap(folder));
  const drawn = folder.arena('drawn.tmx');
  const { walls, bumpers, boosts, portals, pickups } = drawn.arena;
  expect([walls, bumpers, boosts, portals, pickups].map(({ length }) => length)).toEqual([6, 1, 1, 2, 1]);
  expect(drawn).toMatchObject({
    playable: true,
    skipped: [expect.stringContaining('hidden layer'), expect.stringContaining('text objects')],
  });

  for (const format of ['tmx', 'json']) {
    for (const options of [
      [],
      ['--embed-tilesets'],
      ['--detach-templates'],
      ['--embed-tilesets', '--detach-templates', '--resolve-types-and-properties', '--minimize'],
    ]) {
      folder.run('tiled', '--export-map', format, ...options, 'drawn.tmx', `saved.${format}`);

      expect(folder.arena(`saved.${format}`), `${format} ${options.join(' ')}`).toEqual(drawn);
    }
  }

  folder.run('tiled', '--export-tileset', 'json', 'parts/blocks.tsx', 'parts/blocks.tsj');
  folder.write('mixed.tmx', folder.read('drawn.tmx').replace('blocks.tsx', 'blocks.tsj'));
  expect(folder.arena('mixed.tmx')).toEqual(drawn);
});

for (const extent of ['finite', 'infinite']) {
  test(`every layer encoding that Tiled has for ${extent} maps gives the same arena`, () => {
    const folder = aFolder();
    const drawing = writeSampleMap(folder);
    folder.write('drawn.tmx', drawing);
    const drawn = folder.arena('drawn.tmx');

    for (const [encoding, expectedText] of Object.entries({
      '': '<tile gid=',
      'encoding="csv"': 'encoding="csv"',
      'encoding="base64"': 'encoding="base64">',
      'encoding="base64" compression="gzip"': 'gzip',
      'encoding="base64" compression="zlib"': 'zlib',
      'encoding="base64" compression="zstd"': 'zstd',
    })) {
      // Tiled saves every layer in the encoding of the last one that it read.
      const last = `<layer id="9" width="32" height="18"><data ${encoding}/></layer></map>`;
      const attributes = `infinite="${Number(extent === 'infinite')}" orientation=`;
      folder.write('encoded.tmx', drawing.replace('</map>', last).replace('orientation=', attributes));
      for (const format of ['tmx', 'json']) {
        folder.run('tiled', '--export-map', format, 'encoded.tmx', `saved.${format}`);

        expect(folder.arena(`saved.${format}`), `${format} ${encoding}`).toEqual(drawn);
      }
      expect(folder.read('saved.tmx')).toContain(expectedText);
      expect(folder.read('saved.tmx').includes('<chunk')).toBe(extent === 'infinite');
    }
  });
}

test('the starter map and a shipped one are the same after Tiled has saved them', () => {
  const folder = aFolder();
  cpSync('arenas', folder.file('.'), { recursive: true });

  for (const name of ['starter.tmx', 'crystals.tmx']) {
    for (const format of ['tmx', 'json']) {
      folder.run('tiled', '--export-map', format, '--embed-tilesets', name, `saved.${format}`);

      expect(folder.arena(`saved.${format}`), `${name} as ${format}`).toEqual(folder.arena(name));
    }
  }
});

test('walls are where Tiled draws their tiles, with any flip, rotation, scale and offset', () => {
  const folder = aFolder();
  // An asymmetrical triangle, whose picture is the same as its collision shape.
  folder.write(
    'triangle.png',
    pngImage(48, 24, (x, y) => y > x / 2),
  );
  const alignments = ['unspecified', 'topright', 'center', 'bottom'];
  const tilesets = alignments.map(
    (alignment, index) =>
      `<tileset firstgid="${index + 1}" name="${alignment}" tilewidth="48" tileheight="24" objectalignment="${alignment}">
        <tileoffset x="7" y="-5"/><tile id="0" type="wall"><image source="triangle.png" width="48" height="24"/>
        <objectgroup><object id="1"><polygon points="0,0 48,24 0,24"/></object></objectgroup></tile></tileset>`,
  );
  const painted = [...FLIPS, ROTATE_HEXAGONAL].map((flip, index) => [3 + 3 * index, 2, 1 + flip]);
  const objects = FLIPS.flatMap((flip, column) =>
    alignments.map(
      (_, row) =>
        `<object gid="${row + 1 + flip}" x="${140 + 95 * column}" y="${170 + 100 * row}"
          width="60" height="45" rotation="${20 * column}"/>`,
    ),
  );
  folder.write(
    'triangles.tmx',
    map(
      `${tilesets.join('')}${layer('x="1" y="1"', painted)}<objectgroup x="2" y="1">${objects.join('')}</objectgroup>`,
    ),
  );

  folder.run('tmxrasterizer', 'triangles.tmx', 'triangles.png');

  const image = UPNG.decode(readFileSync(folder.file('triangles.png')));
  const pixels = new Uint8Array(UPNG.toRGBA8(image)[0]);
  const walls = folder.arena('triangles.tmx').arena.walls.map(edgesOf);
  expect([image.width, image.height, walls.length]).toEqual([960, 540, painted.length + objects.length]);
  const isDrawn = (x, y) => pixels[(y * 960 + x) * 4 + 3] > 127;
  const wrong = [];
  for (let y = 2; y < 538; y += 3) {
    for (let x = 2; x < 958; x += 3) {
      const isWall = walls.some((edges) => encloses(edges, { x: x + 0.5 - 480, y: y + 0.5 - 270 }));
      const around = [-2, 0, 2].flatMap((across) => [-2, 0, 2].map((down) => isDrawn(x + across, y + down)));
      if (!around.includes(isWall)) wrong.push([x, y]);
    }
  }
  expect(wrong).toEqual([]);
});
