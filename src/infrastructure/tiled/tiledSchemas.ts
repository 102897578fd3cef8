import * as v from 'valibot';
import { MapError } from '../../application/arena/MapReader.ts';

// The parts of Tiled's JSON format that matter to an arena. XML is converted to the same shape first,
// with its numbers still as text. See https://doc.mapeditor.org/en/stable/reference/json-map-format/

const MAX_COORDINATE = 10_000_000;
const Numeric = v.pipe(v.union([v.number(), v.pipe(v.string(), v.nonEmpty())]), v.transform(Number), v.number());
const BoundedNumber = v.pipe(Numeric, v.minValue(-MAX_COORDINATE), v.maxValue(MAX_COORDINATE));
const Count = v.pipe(BoundedNumber, v.integer(), v.minValue(0));
const Gid = v.pipe(Numeric, v.integer(), v.minValue(0), v.maxValue(0xffff_ffff));
const Flag = v.union([
  v.boolean(),
  v.pipe(
    v.picklist([0, 1, '0', '1']),
    v.transform((flag) => Number(flag) === 1),
  ),
]);
// Other programs write null for a missing value, and Tiled accepts that.
const Text = v.optional(
  v.pipe(
    v.nullable(v.string()),
    v.transform((text) => text ?? undefined),
  ),
);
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
  x: v.optional(BoundedNumber),
  y: v.optional(BoundedNumber),
  width: v.optional(BoundedNumber),
  height: v.optional(BoundedNumber),
  rotation: v.optional(BoundedNumber),
  visible: v.optional(Flag),
  opacity: v.optional(BoundedNumber),
  ellipse: v.optional(Flag),
  capsule: v.optional(Flag),
  point: v.optional(Flag),
  text: v.optional(v.unknown()),
  polygon: Points,
  polyline: Points,
  properties: Properties,
});

const Tile = v.object({
  ...CLASS_FIELDS,
  id: Count,
  image: Text,
  imagewidth: v.optional(Count),
  imageheight: v.optional(Count),
  /** The part of its image that it uses. */
  width: v.optional(Count),
  height: v.optional(Count),
  objectgroup: v.optional(v.object({ objects: v.optional(v.array(TiledObject), []) })),
  animation: UncheckedList,
  properties: Properties,
});

export const ALIGNMENTS = [
  'topleft',
  'top',
  'topright',
  'left',
  'center',
  'right',
  'bottomleft',
  'bottom',
  'bottomright',
] as const;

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
    imagewidth: v.nullish(BoundedNumber, 0),
    imageheight: v.nullish(BoundedNumber, 0),
    margin: v.nullish(BoundedNumber, 0),
    spacing: v.nullish(BoundedNumber, 0),
    tilerendersize: Text,
    fillmode: Text,
    grid: v.nullish(v.object({ orientation: Text })),
    objectalignment: v.optional(v.picklist(['unspecified', ...ALIGNMENTS])),
    tileoffset: v.optional(v.object({ x: v.nullish(BoundedNumber, 0), y: v.nullish(BoundedNumber, 0) }), {}),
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
const Integer = v.pipe(BoundedNumber, v.integer());
const Chunk = v.object({
  x: Integer,
  y: Integer,
  width: Count,
  height: Count,
  data: Cells,
});

export const Layer = v.object({
  type: v.string(),
  name: v.nullish(v.string(), ''),
  class: Text,
  visible: v.nullish(Flag, true),
  opacity: v.nullish(BoundedNumber, 1),
  tintcolor: Text,
  parallaxx: v.nullish(BoundedNumber, 1),
  parallaxy: v.nullish(BoundedNumber, 1),
  /** In tiles. Tiled moves a tile layer by them, and no other kind. */
  x: v.nullish(BoundedNumber, 0),
  y: v.nullish(BoundedNumber, 0),
  /** The cell where data that is not in chunks begins. */
  startx: v.nullish(Integer, 0),
  starty: v.nullish(Integer, 0),
  offsetx: v.nullish(BoundedNumber, 0),
  offsety: v.nullish(BoundedNumber, 0),
  width: v.nullish(Count, 0),
  height: v.nullish(Count, 0),
  compression: Text,
  data: Cells,
  chunks: v.optional(v.array(Chunk)),
  objects: UncheckedList,
  layers: UncheckedList,
});

const Length = v.pipe(Count, v.minValue(1));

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
export function parseTiled<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  what: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (!field) throw new MapError(`${what} is not as Tiled writes it`);
  throw new MapError(issue.input === undefined ? `${what} has no ${field}` : `${what} has an impossible ${field}`);
}
