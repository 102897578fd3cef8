import { defineConfig } from 'vite';
import { colyseusWithoutStorage } from './build/colyseusWithoutStorage.ts';
import { gameVersion } from './build/gameVersion.ts';
import { headStart } from './build/headStart.ts';
import { installable } from './build/installable.ts';
import { jsfxrWithoutWav } from './build/jsfxrWithoutWav.ts';
import { lessons } from './build/lessons.ts';
import { phaserSubset } from './build/phaserSubset.ts';

export default defineConfig({
  // Relative addresses let the site run from any sub-path.
  base: './',
  plugins: [phaserSubset(), jsfxrWithoutWav(), colyseusWithoutStorage(), lessons(), headStart(), installable()],
  // The development server bundles libraries in a step of its own.
  optimizeDeps: { rolldownOptions: { plugins: [colyseusWithoutStorage()] } },
  // Its usual build tries eval as it loads, which the content security policy would report.
  resolve: { alias: { '@colyseus/msgpackr': '@colyseus/msgpackr/index-no-eval' } },
  define: gameVersion(),
  build: {
    outDir: 'dist/web',
    license: { fileName: 'library-licences.md' },
    assetsInlineLimit: 0,
    rolldownOptions: {
      output: {
        // Left to itself, the bundler makes a file of each part that the court shares with a later feature.
        codeSplitting: {
          groups: [
            { name: 'title', tags: ['$initial'], priority: 1 },
            { name: 'court', test: /wiring[/\\]courtModule/ },
          ],
        },
        // Has Chromium compile these two files off the main thread as they arrive, and not piece by piece as they run.
        postBanner: ({ isEntry, name }) => (isEntry || name === 'court' ? '//# allFunctionsCalledOnLoad' : ''),
        // The lab shows the running objects by the names of their classes.
        minify: {
          mangle: { keepNames: { class: true, function: false } },
          compress: { keepNames: { class: true, function: false } },
          codegen: true,
        },
      },
    },
    modulePreload: { polyfill: false },
  },
});
