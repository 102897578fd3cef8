import { resolvePath, type MapFiles } from './MapFiles.ts';
import { classOf } from './tiledClasses.ts';
import { Template, type TiledObject } from './tiledSchemas.ts';
import { Tilesets, type PlacedTile } from './Tilesets.ts';

/**
 * An object inherits from its template every field that it does not set. A template has its own gids,
 * so its tile is returned separately. `file` is the map or tileset that holds the object.
 */
export function applyTemplate(
  instance: TiledObject,
  file: string,
  files: MapFiles,
): { object: TiledObject; templateTile?: PlacedTile } {
  if (!instance.template) return { object: instance };

  const path = resolvePath(file, instance.template);
  const { object: base, tileset } = files.read('template', path, Template);
  const hasOwnShape =
    instance.polygon || instance.polyline || instance.ellipse || instance.capsule || instance.point || instance.text;
  const { polygon, polyline, ellipse, capsule, point, text } = hasOwnShape ? instance : base;
  const { width, height } = instance.width && instance.height ? instance : base;
  const shape = { polygon, polyline, ellipse, capsule, point, text, width, height };
  return {
    object: {
      ...base,
      ...instance,
      ...shape,
      id: instance.id,
      x: instance.x,
      y: instance.y,
      class: classOf(instance) || classOf(base),
      properties: { to: instance.properties?.to ?? base.properties?.to },
    },
    templateTile: base.gid ? new Tilesets(tileset ? [tileset] : [], path, files).tileOf(base.gid) : undefined,
  };
}
