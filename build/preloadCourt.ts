import type { Plugin } from 'vite';
import { PRELOAD_SCRIPT } from '../src/infrastructure/node/inlinePreloadScript.ts';

/** A link into a match needs the court at once, so the page preloads its files without waiting for the first script. */
export function preloadCourt(): Plugin {
  return {
    name: 'preload-court',
    apply: 'build',
    transformIndexHtml(_, { bundle = {} }) {
      const files = Object.keys(bundle).filter((file) => file.startsWith('assets/court-'));
      if (files.length === 0) throw new Error('There is no chunk named court to preload');
      return [
        { tag: 'script', attrs: { 'data-files': files.join(' ') }, children: PRELOAD_SCRIPT, injectTo: 'head-prepend' },
      ];
    },
  };
}
