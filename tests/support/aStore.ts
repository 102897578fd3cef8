import { InMemoryStore } from '../../src/infrastructure/storage/InMemoryStore.ts';

/** Storage in memory, which a test can block or fill. */
export function aStore(texts = {}) {
  const memory = new InMemoryStore(texts);
  const unlessBlocked = async (operation) => {
    if (store.isBlocked) throw new Error('blocked');
    return operation();
  };
  const unlessFull = (text) => {
    if (store.isFull && text !== undefined) throw new Error('full');
    return text;
  };
  const store = {
    texts,
    isBlocked: false,
    isFull: false,
    isProtected: false,
    read: (name) => unlessBlocked(() => memory.read(name)),
    readAll: (prefix) => unlessBlocked(() => memory.readAll(prefix)),
    update: (name, change) => unlessBlocked(() => memory.update(name, (text) => unlessFull(change(text)))),
    preventEviction: () => (store.isProtected = true),
  };
  return store;
}
