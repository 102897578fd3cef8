import * as v from 'valibot';
import { MapError } from '../../application/arena/MapReader.ts';

// The parts of Tiled's JSON format that matter to an arena. XML is converted to the same shape first,
// with its numbers still as text. See https://doc.mapeditor.org/en/stable/reference/json-map-format/

const MAX_COORDINATE = 10_000_000;
const Numeric = v.pipe(v.union([v.number(), v.pipe(v.string(), v.nonEmpty())]), v.transform(Number), v.number());
const BoundedNumber = v.pipe(Numeric, v.minValue(-MAX_COORDINATE), v.maxValue(MAX_COORDINATE));
const Integer = v.pipe(BoundedNumber, v.integer());
const Count = v.pipe(Integer, v.minValue(0));
const Length = v.pipe(Count, v.minValue(1));
const Gid = v.pipe(Numeric, v.integer(), v.minValue(0), v.maxValue(0xffff_ffff));
const Flag = v.pipe(
  v.union([v.boolean(), v.picklist([0, 1, '0', '1'])]),
  v.transform((flag) => Number(flag) === 1),
);
// Other programs write null for a missing value, and Tiled accepts that.
const Text = v.optional(v.nullish(v.string(), () => undefined));
const ZeroByDefault = v.nullish(BoundedNumber, 0);
const Points = v.optional(v.array(v.object({ x: BoundedNumber, y: BoundedNumber })));
const UncheckedList = v.nullish(v.array(v.unknown()), []);

/** Tiled 1.9 called it `class`, and every other version `type`. */
const CLASS_FIELDS = { type: Text, class: Text };

/** Before Tiled 1.2, JSON had an object in place of some lists. */
const ObjectAsList = v.custom<object>((value) => typeof value === 'object' && value !== null && !Array.isArray(value));

/** Of all custom properties, only a portal's `to` means anything here. */
const Properties = v.nullish(
  v.pipe(
    v.unknown(),
    v.transform((given) =>
      v.is(ObjectAsList, given)
        ? Object.entries(given).map(([name, value]: [string, unknown]) => ({ name, value }))
        : given,
    ),
    v.array(v.object({ name: v.string(), value: v.optional(v.unknown()) })),
    v.transform((properties) => ({ to: properties.find(({ name }) => name.toLowerCase() === 'to')?.value })),
  ),
);

export const TiledObject = v.object({
  ...CLASS_FIELDS,
  id: v.optional(Count),
  name: Text,
  template: Text,
  gid: v.optional(Gid),
  ...v.entriesFromList(['x', 'y', 'width', 'height', 'rotation', 'opacity'], v.optional(BoundedNumber)),
  ...v.entriesFromList(['visible', 'ellipse', 'capsule', 'point'], v.optional(Flag)),
  text: v.optional(v.unknown()),
  polygon: Points,
  polyline: Points,
  properties: Properties,
});

const Tile = v.object({
  ...CLASS_FIELDS,
  id: Count,
  image: Text,
  // The size of its image, and of the part that it uses.
  ...v.entriesFromList(['imagewidth', 'imageheight', 'width', 'height'], v.optional(Count)),
  objectgroup: v.optional(v.object({ objects: v.optional(v.array(TiledObject), []) })),
  animation: UncheckedList,
  properties: Properties,
});

/** Where a tile object is anchored, row by row. */
export const ALIGNMENTS = [
  ['topleft', 'top', 'topright'],
  ['left', 'center', 'right'],
  ['bottomleft', 'bottom', 'bottomright'],
].flat();

/** Before Tiled 1.2, JSON kept tiles by their id, and their properties apart from them. */
function upgradeOldTileset(tileset: unknown): unknown {
  const OldTileset = v.looseObject({ tiles: v.optional(ObjectAsList), tileproperties: v.optional(ObjectAsList) });
  if (!v.is(OldTileset, tileset)) return tileset;
  const tiles = new Map<string, object>(Object.entries(tileset.tiles ?? {}));
  for (const [id, properties] of Object.entries<unknown>({ ...tileset.tileproperties }))
    tiles.set(id, { ...tiles.get(id), properties });
  return { ...tileset, tiles: [...tiles].map(([id, tile]) => ({ ...tile, id })) };
}

export const Tileset = v.pipe(
  v.unknown(),
  v.transform(upgradeOldTileset),
  v.object({
    class: Text,
    tilewidth: Count,
    tileheight: Count,
    tilecount: v.nullish(Count, 0),
    /** The one picture that its tiles are cut from. In a collection of images, each tile has its own. */
    image: Text,
    ...v.entriesFromList(['imagewidth', 'imageheight', 'margin', 'spacing'], ZeroByDefault),
    tilerendersize: Text,
    fillmode: Text,
    grid: v.nullish(v.object({ orientation: Text })),
    objectalignment: v.optional(v.picklist(['unspecified', ...ALIGNMENTS])),
    tileoffset: v.optional(v.object({ x: ZeroByDefault, y: ZeroByDefault }), {}),
    tiles: v.array(Tile),
  }),
  v.transform(({ tiles, ...tileset }) => ({
    ...tileset,
    tiles: new Map(tiles.map((tile) => [tile.id, tile])),
    isCollection: tileset.image === undefined && tiles.some(({ image }) => image !== undefined),
  })),
);

/** Either the path of a tileset, or an embedded tileset. */
const TilesetReference = v.looseObject({ firstgid: Gid, source: Text });

export const Template = v.object({ object: TiledObject, tileset: v.optional(TilesetReference) });

const Cells = v.optional(v.union([v.string(), v.custom<unknown[]>(Array.isArray)]), []);
const Chunk = v.object({ x: Integer, y: Integer, width: Count, height: Count, data: Cells });

export const Layer = v.object({
  type: v.string(),
  name: v.nullish(v.string(), ''),
  class: Text,
  visible: v.nullish(Flag, true),
  tintcolor: Text,
  ...v.entriesFromList(['opacity', 'parallaxx', 'parallaxy'], v.nullish(BoundedNumber, 1)),
  // x and y are in tiles. Tiled moves a tile layer by them, and no other kind.
  ...v.entriesFromList(['x', 'y', 'offsetx', 'offsety'], ZeroByDefault),
  // The cell where data that is not in chunks begins.
  ...v.entriesFromList(['startx', 'starty'], v.nullish(Integer, 0)),
  ...v.entriesFromList(['width', 'height'], v.nullish(Count, 0)),
  compression: Text,
  data: Cells,
  chunks: v.optional(v.array(Chunk)),
  objects: UncheckedList,
  layers: UncheckedList,
});

export const TiledMap = v.object({
  orientation: v.string(),
  infinite: v.nullish(Flag, false),
  width: Count,
  height: Count,
  tilewidth: Length,
  tileheight: Length,
  tilesets: v.optional(v.array(TilesetReference), []),
  layers: v.array(v.unknown()),
});

export type TiledObject = v.InferOutput<typeof TiledObject>;
export type Tileset = v.InferOutput<typeof Tileset>;
export type TilesetReference = v.InferOutput<typeof TilesetReference>;
export type Layer = v.InferOutput<typeof Layer>;
export type Chunk = v.InferOutput<typeof Chunk>;
export type TiledMap = v.InferOutput<typeof TiledMap>;

/** `what` names the value in the error, such as "a layer". */
export function parseTiled<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown, what: string): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (!field) throw new MapError(`${what} is not as Tiled writes it`);
  throw new MapError(issue.input === undefined ? `${what} has no ${field}` : `${what} has an impossible ${field}`);
}
