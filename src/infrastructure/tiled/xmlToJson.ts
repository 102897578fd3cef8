import { XmlElement } from '@rgrove/parse-xml';

const LAYER_TYPES = new Map(
  Object.entries({ layer: 'tilelayer', objectgroup: 'objectgroup', imagelayer: 'imagelayer', group: 'group' }),
);

/** Converts a map, tileset or template from Tiled's XML format to the shape of its JSON format. */
export function xmlToJson(root: XmlElement): object {
  if (root.name === 'tileset') return { ...convertTileset(root), type: 'tileset' };
  if (root.name === 'template') {
    return {
      type: 'template',
      object: childrenNamed(root, 'object').map(convertObject)[0],
      tileset: childrenNamed(root, 'tileset').map(convertTileset)[0],
    };
  }
  return {
    ...root.attributes,
    type: root.name,
    tilesets: childrenNamed(root, 'tileset').map(convertTileset),
    layers: convertLayers(root),
  };
}

function childrenNamed(parent: XmlElement | undefined, name: string): XmlElement[] {
  return childElements(parent).filter((child) => child.name === name);
}

function childElements(parent: XmlElement | undefined): XmlElement[] {
  return parent?.children.filter((child) => child instanceof XmlElement) ?? [];
}

function convertTileset(element: XmlElement): object {
  const tiles = childrenNamed(element, 'tile').map((tile) => ({
    ...tile.attributes,
    ...convertImage(tile),
    objectgroup: childrenNamed(tile, 'objectgroup').map(convertLayer)[0],
    animation: childrenNamed(childrenNamed(tile, 'animation')[0], 'frame'),
    properties: convertProperties(tile),
  }));
  const [tileoffset, grid] = ['tileoffset', 'grid'].map((name) => childrenNamed(element, name)[0]?.attributes);
  return { ...element.attributes, ...convertImage(element), tileoffset, grid, tiles };
}

function convertImage(owner: XmlElement): object {
  const [element] = childrenNamed(owner, 'image');
  const { source = '', width, height } = element?.attributes ?? {};
  return element ? { image: source, imagewidth: width, imageheight: height } : {};
}

function convertProperties(owner: XmlElement): object[] {
  return childrenNamed(childrenNamed(owner, 'properties')[0], 'property').map(({ attributes, text }) => ({
    value: text,
    ...attributes,
  }));
}

function convertLayers(parent: XmlElement): object[] {
  return childElements(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map(convertLayer);
}

function convertLayer(element: XmlElement): object {
  const [data] = childrenNamed(element, 'data');
  const { encoding, compression } = data?.attributes ?? {};
  const chunks = childrenNamed(data, 'chunk').map((chunk) => ({
    ...chunk.attributes,
    data: convertCells(chunk, encoding),
  }));
  return {
    ...element.attributes,
    type: LAYER_TYPES.get(element.name),
    compression,
    ...(chunks.length > 0 ? { chunks } : { data: data && convertCells(data, encoding) }),
    objects: childrenNamed(element, 'object').map(convertObject),
    layers: convertLayers(element),
  };
}

function convertCells(element: XmlElement, encoding: string | undefined): string | number[] {
  const text = element.text.trim();
  if (encoding === 'csv') return text ? text.split(',').map((gid) => (gid.trim() ? Number(gid) : NaN)) : [];
  return encoding ? text : childrenNamed(element, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

function convertObject(element: XmlElement): object {
  const shapeFields = childElements(element).map(({ name, attributes }): [string, unknown] => {
    const points = attributes.points?.trim().split(/\s+/).filter(Boolean);
    return [name, points?.map((pair) => ({ x: pair.split(',')[0], y: pair.split(',')[1] })) ?? true];
  });
  return { ...element.attributes, ...Object.fromEntries(shapeFields), properties: convertProperties(element) };
}
