/** A file that a player has chosen or dropped. `size` lets it claim to be larger than it is. */
export function aFile(name, contents, size) {
  const file = new File([contents], name);
  return size === undefined ? file : Object.defineProperty(file, 'size', { value: size });
}
