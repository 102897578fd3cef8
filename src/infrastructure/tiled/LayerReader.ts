import { MapError } from '../../application/arena/MapReader.ts';
import { applyTemplate } from './applyTemplate.ts';
import { decodeTileLayer } from './decodeTileLayer.ts';
import { FixtureCollector, type LayerContext, type MapFixture } from './FixtureCollector.ts';
import type { MapFiles } from './MapFiles.ts';
import { MAX_NESTING, type SizeLimits } from './SizeLimits.ts';
import { SkippedItems, quoteName } from './SkippedItems.ts';
import { isKnownClass } from './tiledClasses.ts';
import { parseTiled, Layer, TiledObject, type TiledMap } from './tiledSchemas.ts';
import { TilePlacement } from './TilePlacement.ts';
import { Tilesets } from './Tilesets.ts';

/** A colour as #AARRGGBB, whose alpha is zero. */
const TRANSPARENT_COLOUR = /^#00[\da-f]{6}$/i;

export type TileBounds = Record<'left' | 'top' | 'right' | 'bottom', number>;

/** Reads a map's visible layers, including those in groups, into one flat list of fixtures. */
export class LayerReader {
  /** Their positions are in the map's pixels. */
  readonly skipped = new SkippedItems();
  /** For an infinite map, these grow to include every painted tile. */
  readonly bounds: TileBounds;
  readonly #tilesets: Tilesets;
  readonly #collector: FixtureCollector;

  constructor(
    private readonly map: TiledMap,
    private readonly name: string,
    private readonly files: MapFiles,
    private readonly limits: SizeLimits,
  ) {
    this.bounds = { left: 0, top: 0, right: map.width, bottom: map.height };
    this.#tilesets = new Tilesets(map.tilesets, name, files);
    this.#collector = new FixtureCollector(files, this.skipped, limits);
    this.#readLayers(map.layers, { offset: { x: 0, y: 0 }, className: '', hasTransparentTint: false }, 0);
  }

  get fixtures(): readonly MapFixture[] {
    return this.#collector.fixtures;
  }

  #readLayers(layers: readonly unknown[], parent: LayerContext, depth: number): void {
    if (depth > MAX_NESTING) throw new MapError(`it is nested too deeply: the limit is ${MAX_NESTING} groups`);
    this.limits.count('layers', layers.length);

    for (const unchecked of layers) {
      const layer = parseTiled(Layer, unchecked, 'a layer');
      const name = quoteName(layer.name);
      if (!layer.visible) this.skipped.add(`the hidden layer ${name}`);
      else if (layer.opacity <= 0) this.skipped.add(`the transparent layer ${name}`);
      else if (layer.type === 'group') this.#readLayers(layer.layers, this.#contextOf(layer, parent), depth + 1);
      else if (layer.type === 'tilelayer') this.#readTiles(layer, this.#contextOf(layer, parent));
      else if (layer.type === 'objectgroup') this.#readObjects(layer, this.#contextOf(layer, parent));
      else if (layer.type === 'imagelayer') this.skipped.add(`the image layer ${name}`);
      else this.skipped.add(`the layer ${name}, of the unknown type ${quoteName(layer.type)}`);
    }
  }

  #contextOf(layer: Layer, parent: LayerContext): LayerContext {
    const className = layer.class?.trim() ?? '';
    const ofLayer = `of the layer ${quoteName(layer.name)}`;
    if (className && !isKnownClass(className)) this.skipped.add(`the unknown class ${quoteName(className)} ${ofLayer}`);
    if (layer.parallaxx !== 1 || layer.parallaxy !== 1) this.skipped.add(`the parallax ${ofLayer}`);
    return {
      offset: { x: parent.offset.x + layer.offsetx, y: parent.offset.y + layer.offsety },
      className: isKnownClass(className) ? className : parent.className,
      hasTransparentTint: parent.hasTransparentTint || TRANSPARENT_COLOUR.test(layer.tintcolor ?? ''),
    };
  }

  #readTiles(layer: Layer, context: LayerContext): void {
    const { tilewidth: width, tileheight: height, infinite } = this.map;

    for (const { column, row, gid } of decodeTileLayer(layer, this.limits)) {
      this.limits.count('tiles');
      const topLeft = { x: column * width, y: row * height };
      const fixturesBefore = this.fixtures.length;
      this.#collector.addPaintedTile(
        TilePlacement.inCell(this.#tilesets.tileOf(gid), topLeft, { width, height }),
        context,
      );
      if (infinite && this.fixtures.length > fixturesBefore)
        this.#growBoundsTo(column + context.offset.x / width, row + context.offset.y / height);
    }
  }

  #growBoundsTo(column: number, row: number): void {
    const { bounds } = this;
    bounds.left = Math.min(bounds.left, Math.floor(column));
    bounds.right = Math.max(bounds.right, Math.ceil(column + 1));
    bounds.top = Math.min(bounds.top, Math.floor(row));
    bounds.bottom = Math.max(bounds.bottom, Math.ceil(row + 1));
  }

  #readObjects(layer: Layer, context: LayerContext): void {
    this.limits.count('objects', layer.objects.length);

    for (const unchecked of layer.objects) {
      const instance = parseTiled(TiledObject, unchecked, `an object on its layer ${quoteName(layer.name)}`);
      const { object, templateTile } = applyTemplate(instance, this.name, this.files);
      this.#collector.addObject(object, instance.gid ? this.#tilesets.tileOf(instance.gid) : templateTile, context);
    }
  }
}
