import type { Plugin } from 'vite';
import { HEAD_START } from '../src/infrastructure/node/headStart.ts';

/** A link into the game needs the court at once, so the page asks for it without waiting for its first script. */
export function headStart(): Plugin {
  return {
    name: 'head-start',
    apply: 'build',
    transformIndexHtml(_, { bundle = {} }) {
      const files = Object.keys(bundle).filter((file) => file.startsWith('assets/court-'));
      return [
        { tag: 'script', attrs: { 'data-files': files.join(' ') }, children: HEAD_START, injectTo: 'head-prepend' },
      ];
    },
  };
}
