import { defineConfig } from 'vite';
import { gameVersion } from './build/gameVersion.ts';
import { installable } from './build/installable.ts';
import { lessons } from './build/lessons.ts';
import { phaserSubset } from './build/phaserSubset.ts';

export default defineConfig({
  // Relative addresses let the site run from any sub-path.
  base: './',
  plugins: [phaserSubset(), lessons(), installable()],
  // Its usual build tries eval as it loads, which the content security policy would report.
  resolve: { alias: { '@colyseus/msgpackr': '@colyseus/msgpackr/index-no-eval' } },
  define: gameVersion(),
  build: {
    outDir: 'dist/web',
    license: { fileName: 'library-licences.md' },
    assetsInlineLimit: 0,
    // The lab shows the running objects by the names of their classes.
    rolldownOptions: {
      output: {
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
