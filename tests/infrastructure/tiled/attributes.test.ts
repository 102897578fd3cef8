import { createGame } from '../../../src/index.ts';
import { objects, read, tiles, TILES, tmj, tmx } from '../../support/maps.ts';
import { box, circle, line, polygon } from '../../support/shapes.ts';

// Most of these maps use the cell at column 10, row 2.
const CELL = box(-180, -210, -150, -180);
const AT = { x: 300, y: 60, width: 30, height: 30 };
const POSITION = 'at tile 10, 2 (x 315, y 75)';

const withTileset = (tileset, layers = [tiles([10, 2])]) => tmj(layers, { tilesets: [{ ...TILES, ...tileset }] });
const withTile = (tile, layers = [tiles([10, 2])]) => withTileset({ tiles: [{ id: 0, ...tile }] }, layers);
const withCollisions = (...shapes) => ({ objectgroup: { objects: shapes } });
const tileObject = (more) => objects({ gid: 1, ...AT, y: 90, ...more });
const corners = (...numbers) => polygon(...numbers).outlines[0];
const xmlTileset = (attributes, inside, gid) =>
  tmx(`<tileset firstgid="9" tilewidth="30" tileheight="30" ${attributes}>${inside}</tileset>
    <objectgroup><object type="wall" gid="${gid}" x="300" y="90"/></objectgroup>`);

const FILES = {
  'sets/slabs.tsx': `<tileset tilewidth="30" tileheight="30">
    <tile id="0"><objectgroup><object template="slab.tx" x="0" y="15"/></objectgroup></tile></tileset>`,
  'sets/slab.tx': '<template><object type="bumper" width="30" height="15"/></template>',
  'dot.tx': '<template><object type="wall"><point/></object></template>',
  'ghost.tx': '<template><object type="wall" width="30" height="30" opacity="0"/></template>',
};

/** The expected result for a playable map with only these contents. */
function readingWith(contents, skipped = []) {
  const empty = { walls: [], bumpers: [], boosts: [], portals: [], pickups: [] };
  return { plan: { ...empty, ...contents }, problems: [], skipped };
}

describe('the class that is used is', () => {
  const round = { ellipse: true, width: 30, height: 30 };

  it.each([
    ["a tileset's", withTileset({ class: 'Bumper' }), { bumpers: [CELL] }],
    ["a layer's", withTileset({ class: 'bumper' }, [{ ...tiles([10, 2]), class: 'boost' }]), { boosts: [CELL] }],
    ["a group's", tmj([{ type: 'group', class: 'bumper', layers: [objects(AT)] }]), { bumpers: [CELL] }],
    ["a tile's", withTile({ type: 'boost' }, [{ ...tiles([10, 2]), class: 'bumper' }]), { boosts: [CELL] }],
    [
      "each collision shape's",
      withTile({ type: 'boost', ...withCollisions({ ...round, type: 'bumper' }, { width: 30, height: 30 }) }),
      { bumpers: [circle(-165, -195, 15)], boosts: [CELL] },
    ],
    [
      "a collision point's",
      withTile(withCollisions(...[0, 30].map((x) => ({ point: true, class: 'pickup', x })))),
      { pickups: [-150, -180].map((x) => ({ x, y: -210 })) },
    ],
    [
      "a tile object's",
      withTile(withCollisions({ ...round, type: 'bumper' }), [tileObject({ type: 'boost' })]),
      { boosts: [circle(-165, -195, 15)] },
    ],
    [
      "not the copy of its tile's that an export gives an object",
      withTile({ type: 'wall', ...withCollisions({ ...round, type: 'bumper' }) }, [tileObject({ type: 'wall' })]),
      { bumpers: [circle(-165, -195, 15)] },
    ],
    ['none, for a layer of guides', tmj([{ ...tiles([10, 2]), class: 'keep-clear' }]), {}],
  ])('%s', (_, map, contents) => expect(read(map, FILES)).toMatchObject(readingWith(contents)));
});

describe('the plan takes account of', () => {
  const wall = (object) => tmj([objects({ type: 'wall', x: 300, y: 60, ...object })]);
  const tall = { tilewidth: 10, tileheight: 20 };

  it.each([
    ["a tile layer's x and y", tmj([{ ...tiles([8, 1]), x: 2, y: 1 }]), CELL],
    ['where its data starts', tmj([{ ...tiles([8, 1]), startx: 2, starty: 1 }], { infinite: true }), CELL],
    ['a layer with nulls', tmj([{ ...tiles([10, 2]), name: null, opacity: null, tintcolor: null }]), CELL],
    ['a nearly transparent layer', tmj([{ ...tiles([10, 2]), opacity: 0.1, tintcolor: '#00ff00' }]), CELL],
    ['shapes, which no tint hides', tmj([{ ...objects({ type: 'wall', ...AT }), tintcolor: '#00ffffff' }]), CELL],
    ['empty cells that are flipped', tmj([tiles([10, 2], [11, 2, 0x8000_0000])]), CELL],
    ['tiles drawn at the size of the grid', withTileset({ ...tall, tilerendersize: 'grid' }), CELL],
    [
      'a tile that keeps its proportions',
      withTileset({ ...tall, tilerendersize: 'grid', fillmode: 'preserve-aspect-fit', tileoffset: { x: 2 } }),
      box(-169.5, -210, -154.5, -180),
    ],
    [
      'a tile object that keeps its proportions',
      withTileset({ fillmode: 'preserve-aspect-fit' }, [tileObject({ type: 'wall', x: 270, width: 90 })]),
      CELL,
    ],
    [
      'the part of a picture that a tile uses',
      withTile({ image: 'all.png', imagewidth: 90, imageheight: 90, x: 40, y: 40, width: 60, height: 30 }),
      box(-180, -210, -120, -180),
    ],
    ['the last tile of a picture', xmlTileset('tilecount="0"', '<image width="60" height="60"/>', 12), CELL],
    ['a tile after a gap in a collection', xmlTileset('tilecount="1"', '<tile id="5"><image/></tile>', 14), CELL],
    ['a rectangle of no size', wall({}), box(-190, -220, -170, -200)],
    ['an ellipse of no size', wall({ ellipse: true }), circle(-180, -210, 10)],
    ['a rectangle of no height', wall({ width: 30 }), line(3, -180, -210, -150, -210)],
    ['a rectangle of negative size', wall({ x: 330, y: 90, width: -30, height: -30 }), CELL],
    ['a flat polygon', wall({ polygon: corners(0, 0, 9, 0, 30, 0) }), line(3, -180, -210, -171, -210, -150, -210)],
    ['a point from a template', wall({ template: 'dot.tx' }), circle(-180, -210, 3)],
    [
      'a polygon whose last point repeats its first',
      wall({ polygon: corners(0, 0, 30, 0, 30, 30, 0, 30, 0, 0) }),
      CELL,
    ],
  ])('%s', (_, map, shape) => expect(read(map, FILES)).toMatchObject(readingWith({ walls: [shape] })));

  it("a collision shape's template, which is found from its tileset", () => {
    const map = tmj([tiles([10, 2])], { tilesets: [{ firstgid: 1, source: 'sets/slabs.tsx' }] });

    expect(read(map, FILES)).toMatchObject(readingWith({ bumpers: [box(-180, -195, -150, -180)] }));
  });

  it('a capsule that is stretched with its tile', () => {
    const map = withTile(withCollisions({ capsule: true, width: 30, height: 10 }), [
      tileObject({ type: 'wall', width: 90 }),
    ]);

    const [outline] = read(map).plan.walls[0].outlines;

    const [xs, topXs] = [outline, outline.filter(({ y }) => y === -210)].map((points) => points.map(({ x }) => x));
    expect([Math.min(...xs), Math.max(...xs)]).toEqual([-180, -90]);
    expect([Math.min(...topXs), Math.max(...topXs)]).toEqual([-166, -104]);
  });
});

describe("a portal's partner", () => {
  const to = (value) => ({ properties: [{ name: 'to', value }] });
  const portal = (id, x, more) => ({ id, type: 'portal', ...AT, x, ...more });
  const exitsOf = (map) => read(map).plan.portals.map(({ exit }) => exit.x);
  const pair = (more) => [objects(portal(1, 300, more), portal(2, 600))];

  it.each([
    ['on its tile', withTile(to(2), pair({ gid: 1 }))],
    ["on the object, before its tile's", withTile(to(7), pair({ gid: 1, ...to(2) }))],
    ['in JSON from before Tiled 1.2', tmj(pair({ properties: { to: 2 } }))],
    ['on its tile in such JSON', withTileset({ tiles: { 0: {} }, tileproperties: { 0: { to: 2 } } }, pair({ gid: 1 }))],
    [
      "as an XML property's text",
      tmx(`<objectgroup><object id="2" type="portal" x="600" y="60" width="30" height="30"/>
        <object id="1" type="portal" x="300" y="60" width="30" height="30">
        <properties><property name="to">2</property></properties></object></objectgroup>`),
    ],
  ])('may be named %s', (_, map) => {
    expect(exitsOf(map)).toEqual([135, -165]);
  });

  it('is not guessed when `to` is not an object id', () => {
    const { problems } = read(tmj([objects(portal(1, 300, to('the blue one')), portal(2, 600, to(1)))]));

    expect(problems).toEqual([expect.stringContaining(`the portal ${POSITION} has no partner`)]);
  });

  it('leads back to only one portal, if two name it', () => {
    const map = tmj([objects(portal(1, 300, to(3)), portal(2, 450, to(3)), portal(3, 600))]);

    expect(read(map).skipped).toEqual([`the way back to portals that share a partner (1), ${POSITION}`]);
  });
});

describe('the skipped list names, with a position,', () => {
  const wall = (object) => tmj([objects({ type: 'wall', ...AT, ...object })]);
  const whole = { walls: [CELL] };
  const square = { width: 30, height: 30 };
  const bowTie = { polygon: corners(0, 0, 30, 30, 30, 0, 0, 30) };

  it.each([
    ['tiles that are not in their tileset', withTileset({ tilecount: 4 }, [tiles([10, 2, 5])]), {}],
    ['tiles that are not in their tileset', xmlTileset('spacing="2"', '<image width="92" height="62"/>', 13), {}],
    ['tiles that are not in their tileset', xmlTileset('tilecount="1"', '<tile id="5"><image/></tile>', 9), {}],
    ['tiles with a transparent tint', tmj([{ type: 'group', tintcolor: '#00FF0000', layers: [tiles([10, 2])] }]), {}],
    ['hidden objects', wall({ visible: false }), {}],
    ['transparent objects', wall({ template: 'ghost.tx' }), {}],
    ['text objects', wall({ text: { text: 'Goal!' } }), {}],
    ['objects with no points', wall({ polygon: [] }), {}],
    ['the animation of tiles', withTile({ animation: [{ tileid: 1, duration: 100 }] }), whole],
    ['the animation of tiles', xmlTileset('', '<tile id="0"><animation><frame/></animation></tile>', 9), whole],
    ['hidden collision shapes', withTile(withCollisions(square, { width: 90, height: 9, visible: false })), whole],
    ['collision points with no known class', withTile(withCollisions({ point: true })), whole],
    ['the unknown class "solid" of collision shapes', withTile(withCollisions({ ...square, type: 'solid' })), whole],
    ['the unknown class "stone" of tiles\' tilesets', withTileset({ class: 'stone' }), whole],
    [
      'the isometric slant of collision shapes',
      withTileset({ grid: { orientation: 'isometric' }, tiles: [{ id: 0, ...withCollisions(square) }] }),
      whole,
    ],
    [
      'any holes in polygons that cross themselves',
      withTile(withCollisions(bowTie)),
      { walls: [polygon(-180, -210, -150, -180, -150, -210, -180, -180)] },
    ],
    [
      'all but the middle of large pickups',
      wall({ type: 'pickup', x: 265, width: 100 }),
      { pickups: [{ x: -165, y: -195 }] },
    ],
    [
      'the parts of shapes that are outside the map',
      wall({ y: -20, height: 190 }),
      { walls: [box(-180, -290, -150, -100)] },
    ],
    [
      'pickups that no ball can reach',
      tmj([objects({ type: 'pickup', ...AT }, { type: 'wall', x: 285, y: 45, width: 60, height: 60 })]),
      { walls: [box(-195, -225, -135, -165)] },
    ],
    ['bumpers that no ball can reach', tmj([tiles([10, 2]), objects({ type: 'bumper', ...AT })]), whole],
  ])('%s', (what, map, contents) =>
    expect(read(map, FILES)).toMatchObject(readingWith(contents, [`${what} (1), ${POSITION}`])),
  );

  it('the first three of many', () => {
    const map = withTileset({ tilecount: 1 }, [tiles([10, 2, 2], [11, 2, 2], [12, 2, 2], [13, 2, 2])]);

    expect(read(map).skipped).toEqual([
      expect.stringMatching(/\(4\), at tile 10, .* 12, 2 \(x 375, y 75\) and elsewhere$/),
    ]);
  });
});

describe('the skipped list names', () => {
  it.each([
    ['the transparent layer "A"', { opacity: 0 }, []],
    ['the parallax of the layer "A"', { parallaxy: 0.5 }, [CELL]],
    ['the unknown class "scenery" of the layer "A"', { class: 'scenery' }, [CELL]],
    ['the image layer "A"', { type: 'imagelayer' }, []],
    ['the layer "A", of the unknown type "fog"', { type: 'fog' }, []],
  ])('%s', (message, layer, walls) =>
    expect(read(tmj([{ ...tiles([10, 2]), name: 'A', ...layer }]))).toMatchObject(readingWith({ walls }, [message])),
  );
});

it('a plan with a pickup that no ball can reach is still played', () => {
  const arena = { ...read(tmj([])).plan, walls: [box(-200, -250, -100, -150)], pickups: [{ x: -150, y: -200 }] };

  expect(createGame({ arena }).snapshot().arena.offers).toHaveLength(1);
});
