import type { Shape } from '../../domain/arena/index.ts';
import type { Point } from '../../domain/shared/index.ts';
import { applyTemplate } from './applyTemplate.ts';
import type { MapFiles } from './MapFiles.ts';
import { objectShape, objectTransform, transformShape, translation } from './objectShapes.ts';
import { findSelfIntersection } from './polygonMath.ts';
import type { SizeLimits } from './SizeLimits.ts';
import { quoteName, type SkippedItems } from './SkippedItems.ts';
import { classOf, isKnownClass, kindOf, type FixtureKind } from './tiledClasses.ts';
import type { TiledObject } from './tiledSchemas.ts';
import { TilePlacement } from './TilePlacement.ts';
import type { PlacedTile } from './Tilesets.ts';

/** A wall, bumper, boost, portal or pickup that one tile or object draws, in the map's pixels. */
export interface MapFixture {
  readonly kind: FixtureKind;
  readonly shapes: readonly Shape[];
  /** Painted on a tile layer, and simple enough to be joined to its neighbours. */
  readonly isMergeable: boolean;
  /** Undefined for a painted tile. `to` is a portal's target id, or NaN if the property is not a number. */
  readonly object?: { readonly id: number | undefined; readonly to: number | undefined };
}

/** What tiles, objects and nested layers inherit from their layer. */
export interface LayerContext {
  readonly offset: Point;
  /** Empty, or a known class. */
  readonly className: string;
  /** A tint changes only tiles' pictures, so it does not hide other objects. */
  readonly hasTransparentTint: boolean;
}

/** A tile or object that is being read. */
interface Source {
  readonly layer: LayerContext;
  readonly position: Point;
  readonly object?: MapFixture['object'];
}

/** Turns tiles and objects into fixtures by their classes, and records what it has to skip. */
export class FixtureCollector {
  readonly fixtures: MapFixture[] = [];

  constructor(
    private readonly files: MapFiles,
    private readonly skipped: SkippedItems,
    private readonly limits: SizeLimits,
  ) {}

  addPaintedTile(placement: TilePlacement, layer: LayerContext): void {
    this.#addTile(placement, '', { layer, position: translation(layer.offset)(placement.centre) });
  }

  addObject(object: TiledObject, tile: PlacedTile | undefined, layer: LayerContext): void {
    const placement = tile && TilePlacement.ofObject(tile, object);
    const centre =
      placement?.centre ?? objectTransform(object)({ x: (object.width ?? 0) / 2, y: (object.height ?? 0) / 2 });
    const to = parseObjectId(object.properties?.to ?? tile?.properties?.to);
    const source = { layer, position: translation(layer.offset)(centre), object: { id: object.id, to } };

    const reason = reasonToSkip(object, 'objects');
    if (reason) return this.skipped.add(reason, source.position);
    if (placement) return this.#addTile(placement, classOf(object), source);
    const kind = this.#kindOf(classOf(object) || layer.className, source);
    if (kind) this.#add(kind, [object], objectShape, source);
  }

  /** The first class found is used: the object's, a collision shape's, the tile's, the layer's, and then the tileset's. */
  #addTile(placement: TilePlacement, objectClass: string, source: Source): void {
    const { tile } = placement;
    const { layer, position } = source;
    if (tile.isMissing) return this.skipped.add('tiles that are not in their tileset', position);
    if (layer.hasTransparentTint) return this.skipped.add('tiles with a transparent tint', position);

    // Tiled's export can copy a tile's class to its objects. That copy does not override anything.
    const overridingClass = objectClass === tile.className ? '' : objectClass;
    const partsByClass = new Map<string, TiledObject[]>();
    for (const part of this.#collisionShapesOf(tile, position)) {
      const className =
        overridingClass ||
        this.#knownClassOrEmpty(classOf(part), 'collision shapes', position) ||
        tile.className ||
        layer.className ||
        this.#knownClassOrEmpty(classOf(tile.tileset), "tiles' tilesets", position) ||
        (source.object ? '' : 'wall');
      if (!partsByClass.has(className)) partsByClass.set(className, []);
      partsByClass.get(className)!.push(part);
    }

    for (const [className, parts] of partsByClass) {
      const kind = this.#kindOf(className, source);
      if (!kind) continue;
      if (tile.isAnimated) this.skipped.add('the animation of tiles', position);
      // A pickup tile is one pickup, unless its collision shapes have that class: then each is one.
      const areSeparate = kind === 'pickup' && parts.every((part) => kindOf(classOf(part)) === kind);
      for (const group of areSeparate ? parts.map((part) => [part]) : [parts])
        this.#add(kind, group, (part) => placement.placeShape(part), source);
    }
  }

  /** A tile's collision shapes, or else its whole box. */
  #collisionShapesOf({ collisions, file, tileset, width, height }: PlacedTile, position: Point): TiledObject[] {
    this.limits.count('collision shapes on its tiles', collisions.length);
    const parts = collisions.flatMap((instance) => {
      const { object } = applyTemplate(instance, file, this.files);
      const isBarePoint = object.point && !isKnownClass(classOf(object));
      const reason = isBarePoint ? 'collision points with no known class' : reasonToSkip(object, 'collision shapes');
      if (reason) this.skipped.add(reason, position);
      return reason ? [] : object;
    });
    if (parts.length === 0) return [{ width, height }];
    if (tileset.grid?.orientation === 'isometric')
      this.skipped.add('the isometric slant of collision shapes', position);
    return parts;
  }

  #knownClassOrEmpty(className: string, owners: string, position: Point): string {
    if (!className || isKnownClass(className)) return className;
    this.skipped.add(`the unknown class ${quoteName(className)} of ${owners}`, position);
    return '';
  }

  #kindOf(className: string, { object, position }: Source): FixtureKind | undefined {
    const noun = object ? 'objects' : 'tiles';
    if (!className) this.skipped.add(`${noun} with no class`, position);
    else if (!isKnownClass(className))
      this.skipped.add(`${noun} of the unknown class ${quoteName(className)}`, position);
    return kindOf(className);
  }

  #add(kind: FixtureKind, parts: readonly TiledObject[], toShape: (part: TiledObject) => Shape, source: Source): void {
    const { layer, position, object } = source;
    if (kind === 'portal' || kind === 'pickup') this.limits.count(`${kind}s`, parts.length);

    let isMergeable = !object;
    const shapes = parts.map((part) => {
      const shape = transformShape(toShape(part), translation(layer.offset));
      this.limits.count('corners before merging', part.polygon?.length ?? shape.outlines[0]!.length);
      const intersection =
        part.polygon && shape.isClosed ? findSelfIntersection(shape.outlines[0]!, this.limits) : undefined;
      // Tiled leaves a hole where a polygon covers itself twice, and the game fills it.
      if (intersection === 'crosses') this.skipped.add('any holes in polygons that cross themselves', position);
      if (intersection) isMergeable = false;
      return shape;
    });
    this.fixtures.push({ kind, shapes, isMergeable, object });
  }
}

function reasonToSkip(
  { visible, opacity = 1, text, polygon, polyline }: TiledObject,
  noun: string,
): string | undefined {
  if (visible === false) return `hidden ${noun}`;
  if (opacity <= 0) return `transparent ${noun}`;
  if (text) return `text ${noun}`;
  return (polygon ?? polyline)?.length === 0 ? `${noun} with no points` : undefined;
}

/** Tiled writes 0 for an object property that is not set. */
function parseObjectId(value: unknown): number | undefined {
  if (value === undefined) return undefined;
  const id = typeof value === 'string' || typeof value === 'number' ? Number(value) : NaN;
  return id === 0 ? undefined : id;
}
