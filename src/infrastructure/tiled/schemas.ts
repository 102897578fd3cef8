import * as v from 'valibot';
import { MapError } from '../../application/arena/MapReader.ts';

// The parts of Tiled's JSON format that matter to an arena. XML is put in the same shape first,
// with its numbers still as text. See https://doc.mapeditor.org/en/stable/reference/json-map-format/

const MAX_COORDINATE = 10_000_000;
const numeric = v.pipe(v.union([v.number(), v.pipe(v.string(), v.nonEmpty())]), v.transform(Number), v.number());
const Place = v.pipe(numeric, v.minValue(-MAX_COORDINATE), v.maxValue(MAX_COORDINATE));
const Count = v.pipe(Place, v.integer(), v.minValue(0));
const Gid = v.pipe(numeric, v.integer(), v.minValue(0), v.maxValue(0xffff_ffff));
const Flag = v.union([
  v.boolean(),
  v.pipe(
    v.picklist([0, 1, '0', '1']),
    v.transform((flag) => Number(flag) === 1),
  ),
]);
// Tiled reads a null, which other programs write, as if nothing were there.
const Text = v.optional(
  v.pipe(
    v.nullable(v.string()),
    v.transform((text) => text ?? undefined),
  ),
);
const Points = v.optional(v.array(v.object({ x: Place, y: Place })));
const Unchecked = v.nullish(v.array(v.unknown()), []);

/** Tiled 1.9 called it `class`, and every other version `type`. */
const classed = { type: Text, class: Text };

/** Before Tiled 1.2, JSON had an object in place of some lists. */
const OldList = v.custom<object>((value) => typeof value === 'object' && value !== null && !Array.isArray(value));

/** Of all custom properties, only a portal's `to` means anything here. */
const Properties = v.nullish(
  v.pipe(
    v.unknown(),
    v.transform((given) =>
      v.is(OldList, given) ? Object.entries(given).map(([name, value]: [string, unknown]) => ({ name, value })) : given,
    ),
    v.array(v.object({ name: v.string(), value: v.optional(v.unknown()) })),
    v.transform((properties) => ({ to: properties.find(({ name }) => name.toLowerCase() === 'to')?.value })),
  ),
);

export const TiledObject = v.object({
  ...classed,
  id: v.optional(Count),
  name: Text,
  template: Text,
  gid: v.optional(Gid),
  x: v.optional(Place),
  y: v.optional(Place),
  width: v.optional(Place),
  height: v.optional(Place),
  rotation: v.optional(Place),
  visible: v.optional(Flag),
  opacity: v.optional(Place),
  ellipse: v.optional(Flag),
  capsule: v.optional(Flag),
  point: v.optional(Flag),
  text: v.optional(v.unknown()),
  polygon: Points,
  polyline: Points,
  properties: Properties,
});

const Tile = v.object({
  ...classed,
  id: Count,
  image: Text,
  imagewidth: v.optional(Count),
  imageheight: v.optional(Count),
  /** The part of its image that it uses. */
  width: v.optional(Count),
  height: v.optional(Count),
  objectgroup: v.optional(v.object({ objects: v.optional(v.array(TiledObject), []) })),
  animation: Unchecked,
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
function withTilesListed(tileset: unknown): unknown {
  const Old = v.looseObject({ tiles: v.optional(OldList), tileproperties: v.optional(OldList) });
  if (!v.is(Old, tileset)) return tileset;
  const tiles = new Map<string, object>(Object.entries(tileset.tiles ?? {}));
  for (const [id, properties] of Object.entries<unknown>({ ...tileset.tileproperties }))
    tiles.set(id, { ...tiles.get(id), properties });
  return { ...tileset, tiles: [...tiles].map(([id, tile]) => ({ ...tile, id })) };
}

export const Tileset = v.pipe(
  v.unknown(),
  v.transform(withTilesListed),
  v.object({
    class: Text,
    tilewidth: Count,
    tileheight: Count,
    tilecount: v.nullish(Count, 0),
    /** The one picture that its tiles are cut from. In a collection of images, each tile has its own. */
    image: Text,
    imagewidth: v.nullish(Place, 0),
    imageheight: v.nullish(Place, 0),
    margin: v.nullish(Place, 0),
    spacing: v.nullish(Place, 0),
    tilerendersize: Text,
    fillmode: Text,
    grid: v.nullish(v.object({ orientation: Text })),
    objectalignment: v.optional(v.picklist(['unspecified', ...ALIGNMENTS])),
    tileoffset: v.optional(v.object({ x: v.nullish(Place, 0), y: v.nullish(Place, 0) }), {}),
    tiles: v.array(Tile),
  }),
  v.transform(({ tiles, ...tileset }) => ({
    ...tileset,
    tiles: new Map(tiles.map((tile) => [tile.id, tile])),
    isCollection: tileset.image === undefined && tiles.some(({ image }) => image !== undefined),
  })),
);

/** Either a file's name, or a tileset in full. */
const TilesetUse = v.looseObject({ firstgid: Gid, source: Text });

export const Template = v.object({ object: TiledObject, tileset: v.optional(TilesetUse) });

const Cells = v.optional(v.union([v.string(), v.custom<unknown[]>(Array.isArray)]), []);
const Whole = v.pipe(Place, v.integer());
const Chunk = v.object({
  x: Whole,
  y: Whole,
  width: Count,
  height: Count,
  data: Cells,
});

export const Layer = v.object({
  type: v.string(),
  name: v.nullish(v.string(), ''),
  class: Text,
  visible: v.nullish(Flag, true),
  opacity: v.nullish(Place, 1),
  tintcolor: Text,
  parallaxx: v.nullish(Place, 1),
  parallaxy: v.nullish(Place, 1),
  /** In tiles. Tiled moves a tile layer by them, and no other kind. */
  x: v.nullish(Place, 0),
  y: v.nullish(Place, 0),
  /** The cell where data that is not in chunks begins. */
  startx: v.nullish(Whole, 0),
  starty: v.nullish(Whole, 0),
  offsetx: v.nullish(Place, 0),
  offsety: v.nullish(Place, 0),
  width: v.nullish(Count, 0),
  height: v.nullish(Count, 0),
  compression: Text,
  data: Cells,
  chunks: v.optional(v.array(Chunk)),
  objects: Unchecked,
  layers: Unchecked,
});

const Length = v.pipe(Count, v.minValue(1));

export const TiledMap = v.object({
  orientation: v.string(),
  infinite: v.nullish(Flag, false),
  width: Count,
  height: Count,
  tilewidth: Length,
  tileheight: Length,
  tilesets: v.optional(v.array(TilesetUse), []),
  layers: v.array(v.unknown()),
});

export type TiledObject = v.InferOutput<typeof TiledObject>;
export type Tileset = v.InferOutput<typeof Tileset>;
export type TilesetUse = v.InferOutput<typeof TilesetUse>;
export type Layer = v.InferOutput<typeof Layer>;
export type Chunk = v.InferOutput<typeof Chunk>;
export type TiledMap = v.InferOutput<typeof TiledMap>;

export function check<Schema extends v.GenericSchema>(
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
