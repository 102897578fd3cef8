import type { Shape } from '../../domain/arena/index.ts';
import type { Point } from '../../domain/shared/index.ts';
import type { Budget } from './Budget.ts';
import { classOf, isKnown, kindOf, type Kind } from './classes.ts';
import { selfContactOf } from './crossings.ts';
import type { MapFiles } from './MapFiles.ts';
import { quoted, type Omissions } from './Omissions.ts';
import type { TiledObject } from './schemas.ts';
import { moved, placing, shapeOf, shiftedBy } from './shapes.ts';
import { withTemplate } from './templates.ts';
import { TilePlacement } from './TilePlacement.ts';
import type { PlacedTile } from './Tilesets.ts';

/** What one tile or object adds to the arena, in the map's pixels. */
export interface Mark {
  readonly kind: Kind;
  readonly shapes: readonly Shape[];
  /** Painted on a tile layer, and simple enough to be joined to its neighbours. */
  readonly isMergeable: boolean;
  /** Painted tiles have none. A `to` that is no object's id is NaN. */
  readonly object?: { readonly id: number | undefined; readonly to: number | undefined };
}

/** What a layer passes on to all that is in it. */
export interface LayerContext {
  readonly offset: Point;
  /** Empty, or one that the game knows. */
  readonly className: string;
  /** A tint changes only tiles' pictures, so other objects still show. */
  readonly hasClearTint: boolean;
}

/** A tile or object that is being read. */
interface Source {
  readonly layer: LayerContext;
  readonly place: Point;
  readonly object?: Mark['object'];
}

/** Decides what each tile and object is, and notes whatever about it the arena cannot follow. */
export class Marks {
  readonly all: Mark[] = [];

  constructor(
    private readonly files: MapFiles,
    private readonly omissions: Omissions,
    private readonly budget: Budget,
  ) {}

  addPaintedTile(placement: TilePlacement, layer: LayerContext): void {
    this.#addTile(placement, '', { layer, place: shiftedBy(layer.offset)(placement.middle) });
  }

  addObject(object: TiledObject, tile: PlacedTile | undefined, layer: LayerContext): void {
    const placement = tile && TilePlacement.ofObject(tile, object);
    const middle = placement?.middle ?? placing(object)({ x: (object.width ?? 0) / 2, y: (object.height ?? 0) / 2 });
    const to = idOf(object.properties?.to ?? tile?.properties?.to);
    const source = { layer, place: shiftedBy(layer.offset)(middle), object: { id: object.id, to } };

    const unusable = whyUnusable(object, 'objects');
    if (unusable) return this.omissions.add(unusable, source.place);
    if (placement) return this.#addTile(placement, classOf(object), source);
    const kind = this.#kindOf(classOf(object) || layer.className, source);
    if (kind) this.#add(kind, [object], shapeOf, source);
  }

  /** The nearest class counts: the object's, a collision shape's, the tile's, the layer's, and then the tileset's. */
  #addTile(placement: TilePlacement, objectClass: string, source: Source): void {
    const { tile } = placement;
    const { layer, place } = source;
    if (tile.isMissing) return this.omissions.add('tiles that are not in their tileset', place);
    if (layer.hasClearTint) return this.omissions.add('tiles with a transparent tint', place);

    // An export can copy a tile's class to its objects, which must change nothing.
    const overridingClass = objectClass === tile.className ? '' : objectClass;
    const partsByClass = new Map<string, TiledObject[]>();
    for (const part of this.#partsOf(tile, place)) {
      const className =
        overridingClass ||
        this.#ifKnown(classOf(part), 'collision shapes', place) ||
        tile.className ||
        layer.className ||
        this.#ifKnown(classOf(tile.tileset), "tiles' tilesets", place) ||
        (source.object ? '' : 'wall');
      if (!partsByClass.has(className)) partsByClass.set(className, []);
      partsByClass.get(className)!.push(part);
    }

    for (const [className, parts] of partsByClass) {
      const kind = this.#kindOf(className, source);
      if (!kind) continue;
      if (tile.isAnimated) this.omissions.add('the animation of tiles', place);
      // A pickup tile is one spot, but so is each collision shape that is called a pickup.
      const areSpots = kind === 'pickup' && parts.every((part) => kindOf(classOf(part)) === kind);
      for (const group of areSpots ? parts.map((part) => [part]) : [parts])
        this.#add(kind, group, (part) => placement.shapeOf(part), source);
    }
  }

  /** A tile's collision shapes, or else its whole box. */
  #partsOf({ collisions, file, tileset, width, height }: PlacedTile, place: Point): TiledObject[] {
    this.budget.spend('collision shapes on its tiles', collisions.length);
    const parts = collisions.flatMap((own) => {
      const { object } = withTemplate(own, file, this.files);
      const isBarePoint = object.point && !isKnown(classOf(object));
      const unusable = isBarePoint ? 'collision points with no known class' : whyUnusable(object, 'collision shapes');
      if (unusable) this.omissions.add(unusable, place);
      return unusable ? [] : object;
    });
    if (parts.length === 0) return [{ width, height }];
    if (tileset.grid?.orientation === 'isometric') this.omissions.add('the isometric slant of collision shapes', place);
    return parts;
  }

  #ifKnown(className: string, owners: string, place: Point): string {
    if (!className || isKnown(className)) return className;
    this.omissions.add(`the unknown class ${quoted(className)} of ${owners}`, place);
    return '';
  }

  #kindOf(className: string, { object, place }: Source): Kind | undefined {
    const things = object ? 'objects' : 'tiles';
    if (!className) this.omissions.add(`${things} with no class`, place);
    else if (!isKnown(className)) this.omissions.add(`${things} of the unknown class ${quoted(className)}`, place);
    return kindOf(className);
  }

  #add(kind: Kind, parts: readonly TiledObject[], toShape: (part: TiledObject) => Shape, source: Source): void {
    const { layer, place, object } = source;
    if (kind === 'portal' || kind === 'pickup') this.budget.spend(`${kind}s`, parts.length);

    let isMergeable = !object;
    const shapes = parts.map((part) => {
      const shape = moved(toShape(part), shiftedBy(layer.offset));
      this.budget.spend('corners before merging', part.polygon?.length ?? shape.outlines[0]!.length);
      const contact = part.polygon && shape.isClosed ? selfContactOf(shape.outlines[0]!, this.budget) : undefined;
      // Tiled leaves a hole where a polygon covers itself twice, and the game fills it.
      if (contact === 'crosses') this.omissions.add('any holes in polygons that cross themselves', place);
      if (contact) isMergeable = false;
      return shape;
    });
    this.all.push({ kind, shapes, isMergeable, object });
  }
}

function whyUnusable(
  { visible, opacity = 1, text, polygon, polyline }: TiledObject,
  things: string,
): string | undefined {
  if (visible === false) return `hidden ${things}`;
  if (opacity <= 0) return `transparent ${things}`;
  if (text) return `text ${things}`;
  return (polygon ?? polyline)?.length === 0 ? `${things} with no points` : undefined;
}

/** Tiled writes 0 for an object property that is not set. */
function idOf(value: unknown): number | undefined {
  if (value === undefined) return undefined;
  const id = typeof value === 'string' || typeof value === 'number' ? Number(value) : NaN;
  return id === 0 ? undefined : id;
}
