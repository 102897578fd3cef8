import { defineConfig } from 'vite';
import { installable } from './build/installable.ts';
import { phaserSubset } from './build/phaserSubset.ts';

export default defineConfig({
  // Relative addresses let the site run from any sub-path.
  base: './',
  plugins: [phaserSubset(), installable()],
  build: {
    outDir: 'dist/web',
    license: { fileName: 'library-licences.md' },
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
