import { classOf } from './classes.ts';
import { beside, type MapFiles } from './MapFiles.ts';
import { Template, type TiledObject } from './schemas.ts';
import { Tilesets, type PlacedTile } from './Tilesets.ts';

/**
 * An object takes from its template whatever it does not say itself. A template numbers its tiles its own way,
 * so its tile is given apart. `file` is the map or tileset that holds the object.
 */
export function withTemplate(
  own: TiledObject,
  file: string,
  files: MapFiles,
): { object: TiledObject; templateTile?: PlacedTile } {
  if (!own.template) return { object: own };

  const path = beside(file, own.template);
  const { object: base, tileset } = files.read('template', path, Template);
  const hasOwnShape = own.polygon || own.polyline || own.ellipse || own.capsule || own.point || own.text;
  const { polygon, polyline, ellipse, capsule, point, text } = hasOwnShape ? own : base;
  const { width, height } = own.width && own.height ? own : base;
  const shape = { polygon, polyline, ellipse, capsule, point, text, width, height };
  return {
    object: {
      ...base,
      ...own,
      ...shape,
      id: own.id,
      x: own.x,
      y: own.y,
      class: classOf(own) || classOf(base),
      properties: { to: own.properties?.to ?? base.properties?.to },
    },
    templateTile: base.gid ? new Tilesets(tileset ? [tileset] : [], path, files).tileOf(base.gid) : undefined,
  };
}
