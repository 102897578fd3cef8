import { XmlElement } from '@rgrove/parse-xml';

const LAYER_TYPES = new Map(
  Object.entries({ layer: 'tilelayer', objectgroup: 'objectgroup', imagelayer: 'imagelayer', group: 'group' }),
);

/** Converts a map, tileset or template from Tiled's XML format to the shape of its JSON format. */
export function xmlToJson(root: XmlElement): object {
  return { ...convert(root), type: root.name };
}

/** In JSON an element's attributes are fields, and each of its children is a field or an item in a list. */
function convert(element: XmlElement): object {
  const json = { ...element.attributes };
  const layers: object[] = [];
  for (const child of childElements(element)) {
    const type = LAYER_TYPES.get(child.name);
    if (type) layers.push({ ...convert(child), type });
    else Object.assign(json, fieldsFrom(child));
  }
  const listOf = (name: string): object[] => childrenNamed(element, name).map(convert);
  const [tilesets, objects] = [listOf('tileset'), listOf('object')];
  if (element.name === 'template') return { tileset: tilesets[0], object: objects[0] };
  if (element.name === 'tile') return { ...json, objectgroup: layers[0] };
  return { ...json, layers, tilesets, objects, tiles: listOf('tile') };
}

/** The fields that a child element gives to its parent. */
function fieldsFrom(child: XmlElement): object | undefined {
  const { name, attributes } = child;
  if (['ellipse', 'capsule', 'point', 'text'].includes(name)) return { [name]: true };
  if (name === 'polygon' || name === 'polyline') return { [name]: convertPoints(attributes.points) };
  if (name === 'tileoffset' || name === 'grid') return { [name]: attributes };
  if (name === 'animation') return { animation: childrenNamed(child, 'frame') };
  if (name === 'properties')
    return { properties: childrenNamed(child, 'property').map((each) => ({ value: each.text, ...each.attributes })) };
  if (name === 'image')
    return { image: attributes.source ?? '', imagewidth: attributes.width, imageheight: attributes.height };
  return name === 'data' ? convertData(child) : undefined;
}

/** With no points at all it gives null, which the schema refuses. */
function convertPoints(text: string | undefined): object[] | null {
  const pairs = text?.split(/\s+/).filter(Boolean);
  return pairs?.map((pair) => ({ x: pair.split(',')[0], y: pair.split(',')[1] })) ?? null;
}

function convertData(data: XmlElement): object {
  const { encoding, compression } = data.attributes;
  const chunks = childrenNamed(data, 'chunk').map((each) => ({
    ...each.attributes,
    data: convertCells(each, encoding),
  }));
  return chunks.length > 0 ? { compression, chunks } : { compression, data: convertCells(data, encoding) };
}

function convertCells(element: XmlElement, encoding: string | undefined): string | number[] {
  const text = element.text.trim();
  if (encoding === 'csv') return text ? text.split(',').map((gid) => (gid.trim() ? Number(gid) : NaN)) : [];
  return encoding ? text : childrenNamed(element, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
}

function childrenNamed(parent: XmlElement, name: string): XmlElement[] {
  return childElements(parent).filter((child) => child.name === name);
}

function childElements(parent: XmlElement): XmlElement[] {
  return parent.children.filter((child) => child instanceof XmlElement);
}
