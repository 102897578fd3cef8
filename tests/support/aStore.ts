/** Storage in memory, which can be blocked or filled. */
export function aStore(texts = {}) {
  const store = {
    texts,
    isBlocked: false,
    isFull: false,
    isProtected: false,
    async read(name) {
      if (store.isBlocked) throw new Error('blocked');
      return texts[name];
    },
    async update(name, change) {
      if (store.isBlocked) throw new Error('blocked');
      const text = change(texts[name]);
      if (store.isFull) throw new Error('full');
      texts[name] = text;
    },
    async readAll(prefix) {
      if (store.isBlocked) throw new Error('blocked');
      return Object.keys(texts).flatMap((name) => (name.startsWith(prefix) ? texts[name] : []));
    },
    async removeIf(name, isUnwanted) {
      if (store.isBlocked) throw new Error('blocked');
      if (name in texts && isUnwanted(texts[name])) delete texts[name];
    },
    protect: () => (store.isProtected = true),
  };
  return store;
}
