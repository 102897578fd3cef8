import { edgesOf, encloses } from '../../../src/domain/arena/Edge.ts';
import { Arena } from '../../../src/domain/arena/index.ts';
import { Vector } from '../../../src/domain/shared/index.ts';
import { fc, fuzzRuns } from '../../support/fc.ts';
import { read, tiles, TILES, tmj } from '../../support/maps.ts';
import { box, polygon } from '../../support/shapes.ts';

const OUTLINES = [
  box(0, 0, 30, 30),
  polygon(0, 30, 30, 0, 30, 30),
  polygon(0, 0, 30, 30, 0, 30),
  polygon(0, 0, 30, 0, 0, 30),
  polygon(0, 0, 30, 0, 30, 30),
  polygon(0, 30, 30, 15, 30, 30),
  polygon(0, 30, 15, 0, 30, 30),
  box(0, 15, 30, 30),
  box(0, 0, 60, 30),
  box(10, 10, 20, 20),
  polygon(0, 0, 30, 0, 15, 15, 30, 30, 0, 30),
  // Two bow ties: the second has a corner where it crosses itself.
  polygon(0, 0, 30, 30, 30, 0, 0, 30),
  polygon(0, 0, 15, 15, 30, 30, 30, 0, 15, 15, 0, 30),
];
const tilesets = [
  {
    ...TILES,
    tiles: OUTLINES.map(({ outlines }, id) => ({ id, objectgroup: { objects: [{ polygon: outlines[0] }] } })),
  },
];

// A block of 3 by 3 cells, whose top left corner is at -180, -240 on the court.
const cell = fc.tuple(fc.nat(2), fc.nat(2), fc.nat(OUTLINES.length - 1));
const samples = Array.from({ length: 24 * 18 }, (_, index) => [
  (index % 24) * 5 + 1.3,
  Math.floor(index / 24) * 5 + 2.9,
]);

it('however tiles are stacked on layers, the walls cover the same area as the tiles', async () => {
  const property = fc.property(fc.array(cell, { maxLength: 24, size: 'max' }), (painted) => {
    const layers = painted.map(([column, row, id]) => tiles([10 + column, 1 + row, id + 1]));
    const { fixtures } = new Arena(read(tmj(layers, { tilesets })).plan);

    const isPainted = ([x, y]) =>
      painted.some(([column, row, id]) => encloses(edgesOf(OUTLINES[id]), { x: x - column * 30, y: y - row * 30 }));
    const isWall = ([x, y]) => fixtures.some((wall) => wall.overlaps(new Vector(x - 180, y - 240), 0));
    expect(samples.filter((sample) => isPainted(sample) !== isWall(sample))).toEqual([]);
  });

  await fc.assert(property, { numRuns: fuzzRuns(30) });
});
