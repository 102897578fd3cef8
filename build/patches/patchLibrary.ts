import { normalizePath, type Plugin } from 'vite';

/** A change to some of a library's modules. */
export interface Patch {
  /** Tested against a module's path inside the package. */
  readonly modules: RegExp;
  /** The text to replace, with LF line ends. Without it, the whole module is replaced by a stub. */
  readonly find?: RegExp;
  readonly replacement: string;
}

/**
 * A plugin that patches a package as it is bundled. A patch that matches nothing fails the build, so an upgrade of
 * the package cannot silently bring back what was removed.
 */
export function patchLibrary(name: string, patches: readonly Patch[]): Plugin {
  const folder = `/node_modules/${name}/`;
  const applied = new Set<Patch>();

  return {
    name: `patch:${name}`,
    // The development server bundles libraries in a step of its own: see optimizeDeps in vite.config.ts.
    apply: 'build',
    enforce: 'pre',

    transform(original, id) {
      const module = normalizePath(id).split(folder)[1];
      if (module === undefined) return undefined;

      let code = original.replaceAll('\r\n', '\n');
      for (const patch of patches.filter(({ modules }) => modules.test(module))) {
        if (patch.find && code.search(patch.find) < 0) continue;
        code = patch.find ? code.replace(patch.find, patch.replacement) : patch.replacement;
        applied.add(patch);
      }
      return { code, map: null };
    },

    renderStart() {
      const unused = patches.filter((patch) => !applied.has(patch));
      if (unused.length === 0) return;
      const list = unused.map(({ modules, find }) => (find ? `${find} in ${modules}` : `${modules}`));
      this.error(`These patches match nothing in ${name}:\n${list.join('\n')}`);
    },
  };
}
