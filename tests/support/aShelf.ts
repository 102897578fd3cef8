/** Storage in memory, which can be blocked or filled. */
export function aShelf(texts = {}) {
  const shelf = {
    texts,
    isBlocked: false,
    isFull: false,
    isProtected: false,
    async read(name) {
      if (shelf.isBlocked) throw new Error('blocked');
      return texts[name];
    },
    async update(name, change) {
      if (shelf.isBlocked) throw new Error('blocked');
      const text = change(texts[name]);
      if (shelf.isFull) throw new Error('full');
      texts[name] = text;
    },
    async readAll(prefix) {
      if (shelf.isBlocked) throw new Error('blocked');
      return Object.keys(texts).flatMap((name) => (name.startsWith(prefix) ? texts[name] : []));
    },
    async removeIf(name, isUnwanted) {
      if (shelf.isBlocked) throw new Error('blocked');
      if (name in texts && isUnwanted(texts[name])) delete texts[name];
    },
    protect: () => (shelf.isProtected = true),
  };
  return shelf;
}
