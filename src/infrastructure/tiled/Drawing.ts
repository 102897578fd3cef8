import { MapError } from '../../application/arena/MapReader.ts';
import { MAX_NESTING, type Budget } from './Budget.ts';
import { cellsOf } from './cells.ts';
import { isKnown } from './classes.ts';
import type { MapFiles } from './MapFiles.ts';
import { Marks, type LayerContext, type Mark } from './Marks.ts';
import { Omissions, quoted } from './Omissions.ts';
import { check, Layer, TiledObject, type TiledMap } from './schemas.ts';
import { withTemplate } from './templates.ts';
import { TilePlacement } from './TilePlacement.ts';
import { Tilesets } from './Tilesets.ts';

/** A colour as #AARRGGBB, with no alpha at all. */
const CLEAR_COLOUR = /^#00[\da-f]{6}$/i;

/** All that a map shows, with its layers, groups, tilesets and templates worked out and gone. */
export class Drawing {
  /** With their places in the map's pixels. */
  readonly omissions = new Omissions();
  /** In tiles. An infinite map grows to hold whatever is painted. */
  readonly bounds: { left: number; top: number; right: number; bottom: number };
  readonly #tilesets: Tilesets;
  readonly #marks: Marks;

  constructor(
    private readonly map: TiledMap,
    private readonly name: string,
    private readonly files: MapFiles,
    private readonly budget: Budget,
  ) {
    this.bounds = { left: 0, top: 0, right: map.width, bottom: map.height };
    this.#tilesets = new Tilesets(map.tilesets, name, files);
    this.#marks = new Marks(files, this.omissions, budget);
    this.#readLayers(map.layers, { offset: { x: 0, y: 0 }, className: '', hasClearTint: false }, 0);
  }

  get marks(): readonly Mark[] {
    return this.#marks.all;
  }

  #readLayers(layers: readonly unknown[], parent: LayerContext, depth: number): void {
    if (depth > MAX_NESTING) throw new MapError(`it is nested too deeply: the limit is ${MAX_NESTING} groups`);
    this.budget.spend('layers', layers.length);

    for (const unchecked of layers) {
      const layer = check(Layer, unchecked, 'a layer');
      const name = quoted(layer.name);
      if (!layer.visible) this.omissions.add(`the hidden layer ${name}`);
      else if (layer.opacity <= 0) this.omissions.add(`the transparent layer ${name}`);
      else if (layer.type === 'group') this.#readLayers(layer.layers, this.#contextOf(layer, parent), depth + 1);
      else if (layer.type === 'tilelayer') this.#readTiles(layer, this.#contextOf(layer, parent));
      else if (layer.type === 'objectgroup') this.#readObjects(layer, this.#contextOf(layer, parent));
      else if (layer.type === 'imagelayer') this.omissions.add(`the image layer ${name}`);
      else this.omissions.add(`the layer ${name}, of the unknown type ${quoted(layer.type)}`);
    }
  }

  #contextOf(layer: Layer, parent: LayerContext): LayerContext {
    const className = layer.class?.trim() ?? '';
    const ofLayer = `of the layer ${quoted(layer.name)}`;
    if (className && !isKnown(className)) this.omissions.add(`the unknown class ${quoted(className)} ${ofLayer}`);
    if (layer.parallaxx !== 1 || layer.parallaxy !== 1) this.omissions.add(`the parallax ${ofLayer}`);
    return {
      offset: { x: parent.offset.x + layer.offsetx, y: parent.offset.y + layer.offsety },
      className: isKnown(className) ? className : parent.className,
      hasClearTint: parent.hasClearTint || CLEAR_COLOUR.test(layer.tintcolor ?? ''),
    };
  }

  #readTiles(layer: Layer, context: LayerContext): void {
    const { tilewidth: width, tileheight: height, infinite } = this.map;

    for (const { column, row, gid } of cellsOf(layer, this.budget)) {
      this.budget.spend('tiles');
      const topLeft = { x: column * width, y: row * height };
      const marksBefore = this.marks.length;
      this.#marks.addPaintedTile(TilePlacement.inCell(this.#tilesets.tileOf(gid), topLeft, { width, height }), context);
      if (infinite && this.marks.length > marksBefore)
        this.#growToHold(column + context.offset.x / width, row + context.offset.y / height);
    }
  }

  #growToHold(column: number, row: number): void {
    const { bounds } = this;
    bounds.left = Math.min(bounds.left, Math.floor(column));
    bounds.right = Math.max(bounds.right, Math.ceil(column + 1));
    bounds.top = Math.min(bounds.top, Math.floor(row));
    bounds.bottom = Math.max(bounds.bottom, Math.ceil(row + 1));
  }

  #readObjects(layer: Layer, context: LayerContext): void {
    this.budget.spend('objects', layer.objects.length);

    for (const unchecked of layer.objects) {
      const own = check(TiledObject, unchecked, `an object on its layer ${quoted(layer.name)}`);
      const { object, templateTile } = withTemplate(own, this.name, this.files);
      this.#marks.addObject(object, own.gid ? this.#tilesets.tileOf(own.gid) : templateTile, context);
    }
  }
}
