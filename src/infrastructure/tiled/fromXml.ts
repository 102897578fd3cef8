import { XmlElement } from '@rgrove/parse-xml';

const LAYER_TYPES = new Map(
  Object.entries({ layer: 'tilelayer', objectgroup: 'objectgroup', imagelayer: 'imagelayer', group: 'group' }),
);

/** Puts a map, tileset or template from XML in the shape that Tiled gives it in JSON. */
export function fromXml(root: XmlElement): object {
  if (root.name === 'tileset') return { ...tileset(root), type: 'tileset' };
  if (root.name === 'template') {
    return {
      type: 'template',
      object: all(root, 'object').map(object)[0],
      tileset: all(root, 'tileset').map(tileset)[0],
    };
  }
  return { ...root.attributes, type: root.name, tilesets: all(root, 'tileset').map(tileset), layers: layersIn(root) };
}

function all(parent: XmlElement | undefined, name: string): XmlElement[] {
  return elementsIn(parent).filter((child) => child.name === name);
}

function elementsIn(parent: XmlElement | undefined): XmlElement[] {
  return parent?.children.filter((child) => child instanceof XmlElement) ?? [];
}

function tileset(element: XmlElement): object {
  const tiles = all(element, 'tile').map((tile) => ({
    ...tile.attributes,
    ...image(tile),
    objectgroup: all(tile, 'objectgroup').map(layer)[0],
    animation: all(all(tile, 'animation')[0], 'frame'),
    properties: properties(tile),
  }));
  const [tileoffset, grid] = ['tileoffset', 'grid'].map((name) => all(element, name)[0]?.attributes);
  return { ...element.attributes, ...image(element), tileoffset, grid, tiles };
}

function image(owner: XmlElement): object {
  const [frame] = all(owner, 'image');
  const { source = '', width, height } = frame?.attributes ?? {};
  return frame ? { image: source, imagewidth: width, imageheight: height } : {};
}

function properties(owner: XmlElement): object[] {
  return all(all(owner, 'properties')[0], 'property').map(({ attributes, text }) => ({ value: text, ...attributes }));
}

function layersIn(parent: XmlElement): object[] {
  return elementsIn(parent)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map(layer);
}

function layer(element: XmlElement): object {
  const [data] = all(element, 'data');
  const { encoding, compression } = data?.attributes ?? {};
  const chunks = all(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cells(chunk, encoding) }));
  return {
    ...element.attributes,
    type: LAYER_TYPES.get(element.name),
    compression,
    ...(chunks.length > 0 ? { chunks } : { data: data && cells(data, encoding) }),
    objects: all(element, 'object').map(object),
    layers: layersIn(element),
  };
}

function cells(element: XmlElement, encoding: string | undefined): string | number[] {
  const text = element.text.trim();
  if (encoding === 'csv') return text ? text.split(',').map((gid) => (gid.trim() ? Number(gid) : NaN)) : [];
  return encoding ? text : all(element, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

function object(element: XmlElement): object {
  const marks = elementsIn(element).map(({ name, attributes }): [string, unknown] => {
    const points = attributes.points?.trim().split(/\s+/).filter(Boolean);
    return [name, points?.map((pair) => ({ x: pair.split(',')[0], y: pair.split(',')[1] })) ?? true];
  });
  return { ...element.attributes, ...Object.fromEntries(marks), properties: properties(element) };
}
