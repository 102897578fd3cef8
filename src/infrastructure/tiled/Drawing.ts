import { MapError } from '../../application/arenas/MapReader.ts';
import type { Shape } from '../../domain/arena/ArenaPlan.ts';
import type { Point } from '../../domain/geometry/Point.ts';
import { MOST_NESTING, type Budget } from './Budget.ts';
import { cellsOf } from './cells.ts';
import { beside, type MapFiles } from './MapFiles.ts';
import { check, Layer, Template, TiledObject, type TiledMap } from './schemas.ts';
import { moved, shapeOf, shapesOfCell, shapesOfTileObject, shiftedBy } from './shapes.ts';
import { classOf, Tilesets, type PlacedTile } from './Tilesets.ts';

const KINDS = ['wall', 'bumper', 'boost', 'portal', 'pickup'] as const;

/** The starter map's guides, which nobody needs telling about. */
const GUIDE = 'keep-clear';

export type Kind = (typeof KINDS)[number];

/** One tile or object that means something, in the map's pixels. */
export interface Mark {
  readonly kind: Kind;
  readonly shapes: readonly Shape[];
  /** Tiles have none. */
  readonly object?: { readonly id: number | undefined; readonly to: number | undefined };
}

/** All that a map shows, with its layers, groups, tilesets and templates worked out and gone. */
export class Drawing {
  readonly marks: Mark[] = [];
  /** How many times each thing was left out. */
  readonly skipped = new Map<string, number>();
  /** In tiles. An infinite map grows to hold whatever is painted. */
  readonly bounds: { left: number; top: number; right: number; bottom: number };
  readonly #tilesets: Tilesets;

  constructor(
    private readonly map: TiledMap,
    private readonly name: string,
    private readonly files: MapFiles,
    private readonly budget: Budget,
  ) {
    this.bounds = { left: 0, top: 0, right: map.width, bottom: map.height };
    this.#tilesets = new Tilesets(map.tilesets, name, files);
    this.#readLayers(map.layers, { x: 0, y: 0 }, 0);
  }

  #readLayers(layers: readonly unknown[], origin: Point, depth: number): void {
    if (depth > MOST_NESTING) throw new MapError(`it is nested too deeply: the limit is ${MOST_NESTING} groups`);
    this.budget.spend('layers', layers.length);

    for (const unchecked of layers) {
      const layer = check(Layer, unchecked, 'a layer');
      const offset = { x: origin.x + layer.offsetx, y: origin.y + layer.offsety };
      if (!layer.visible) this.#skip(`the hidden layer "${layer.name}"`);
      else if (layer.type === 'group') this.#readLayers(layer.layers, offset, depth + 1);
      else if (layer.type === 'tilelayer') this.#readTiles(layer, offset);
      else if (layer.type === 'objectgroup') this.#readObjects(layer, offset);
      else this.#skip(`the image layer "${layer.name}"`);
    }
  }

  #readTiles(layer: Layer, offset: Point): void {
    const { tilewidth: width, tileheight: height, infinite } = this.map;
    const { bounds } = this;

    for (const { column, row, gid } of cellsOf(layer, this.budget)) {
      this.budget.spend('tiles');
      const tile = this.#tilesets.tileOf(gid);
      const kind = this.#kindOf(tile.className || 'wall', 'tiles');
      const place = { x: offset.x + column * width, y: offset.y + row * height };
      if (!kind) continue;
      this.#mark({ kind, shapes: shapesOfCell(tile, { width, height }) }, place);
      if (!infinite) continue;
      const [across, down] = [place.x / width, place.y / height];
      [bounds.left, bounds.right] = [
        Math.min(bounds.left, Math.floor(across)),
        Math.max(bounds.right, Math.ceil(across + 1)),
      ];
      [bounds.top, bounds.bottom] = [
        Math.min(bounds.top, Math.floor(down)),
        Math.max(bounds.bottom, Math.ceil(down + 1)),
      ];
    }
  }

  #readObjects(layer: Layer, offset: Point): void {
    this.budget.spend('objects', layer.objects.length);

    for (const unchecked of layer.objects) {
      const [object, tile] = this.#withTemplate(
        check(TiledObject, unchecked, `an object on its layer "${layer.name}"`),
      );
      if (object.visible === false) {
        this.#skip('hidden objects');
        continue;
      }
      const kind = this.#kindOf(classOf(object) || (tile?.className ?? ''), 'objects');
      const to = object.properties?.find(({ name }) => name.toLowerCase() === 'to')?.value;
      if (!kind) continue;
      const shapes = tile ? shapesOfTileObject(object, tile) : [shapeOf(object)];
      this.#mark({ kind, shapes, object: { id: object.id, to: Number(to) || undefined } }, offset);
    }
  }

  /** An object takes from its template whatever it does not say itself. A template numbers its tiles its own way. */
  #withTemplate(own: TiledObject): [TiledObject, PlacedTile | undefined] {
    const ownTile = own.gid ? this.#tilesets.tileOf(own.gid) : undefined;
    if (!own.template) return [own, ownTile];

    const path = beside(this.name, own.template);
    const { object: base, tileset } = this.files.read('template', path, Template);
    const baseTile = base.gid ? new Tilesets(tileset ? [tileset] : [], path, this.files).tileOf(base.gid) : undefined;
    const { polygon, polyline, ellipse, capsule } =
      own.polygon || own.polyline || own.ellipse || own.capsule || own.point ? own : base;
    const { width, height } = own.width && own.height ? own : base;
    const properties = [...(own.properties ?? []), ...(base.properties ?? [])];
    const shape = { polygon, polyline, ellipse, capsule, width, height };
    return [{ ...base, ...own, ...shape, properties, class: classOf(own) || classOf(base) }, ownTile ?? baseTile];
  }

  #kindOf(className: string, things: string): Kind | undefined {
    const kind = KINDS.find((known) => known === className.toLowerCase());
    if (!kind && className !== GUIDE)
      this.#skip(className ? `${things} of the unknown class "${className}"` : `${things} with no class`);
    return kind;
  }

  #mark(mark: Mark, place: Point): void {
    if (mark.kind === 'portal' || mark.kind === 'pickup') this.budget.spend(`${mark.kind}s`, mark.shapes.length);
    for (const { outlines } of mark.shapes) this.budget.spend('corners before merging', outlines[0]!.length);
    this.marks.push({ ...mark, shapes: mark.shapes.map((shape) => moved(shape, shiftedBy(place))) });
  }

  #skip(what: string): void {
    this.skipped.set(what, (this.skipped.get(what) ?? 0) + 1);
  }
}
