import type { Plugin } from 'vite';

const EMPTY_STORAGE = '\0colyseus-storage';

/**
 * Colyseus's client looks in the browser's storage for a login token, which this game does not have. Where storage
 * is blocked, that leaves a rejected promise that no caller can catch. So it is given a storage with nothing in it.
 */
export function colyseusWithoutStorage(): Plugin {
  return {
    name: 'colyseus-without-storage',
    enforce: 'pre',
    resolveId: (source, importer) =>
      /^\.\/Storage\.m?js$/.test(source) && importer?.includes('colyseus.js') ? EMPTY_STORAGE : undefined,
    load: (id) =>
      id === EMPTY_STORAGE
        ? 'const nothing = () => {}; export { nothing as getItem, nothing as setItem, nothing as removeItem };'
        : undefined,
  };
}
