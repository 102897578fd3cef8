import type { Plugin } from 'vite';

/** jsfxr always loads its writer of WAV files. The game asks it only for samples. */
export function jsfxrWithoutWav(): Plugin {
  return {
    name: 'jsfxr-without-wav',
    apply: 'build',
    enforce: 'pre',
    load: { filter: { id: /jsfxr\/riffwave\.js$/ }, handler: () => 'module.exports = {};' },
  };
}
