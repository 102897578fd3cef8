import type { Plugin } from 'vite';
import { HEAD_START } from '../src/infrastructure/node/headStart.ts';

/** A link into a match needs the court at once, so the page preloads its files without waiting for the first script. */
export function preloadCourt(): Plugin {
  return {
    name: 'preload-court',
    apply: 'build',
    transformIndexHtml(_, { bundle = {} }) {
      const files = Object.keys(bundle).filter((file) => file.startsWith('assets/court-'));
      if (files.length === 0) throw new Error('There is no chunk named court to preload');
      return [
        { tag: 'script', attrs: { 'data-files': files.join(' ') }, children: HEAD_START, injectTo: 'head-prepend' },
      ];
    },
  };
}
