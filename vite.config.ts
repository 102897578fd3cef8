import { defineConfig } from 'vite';
import { phaserSubset } from './build/phaserSubset.ts';

export default defineConfig({
  // Relative addresses let the site run from any sub-path.
  base: './',
  plugins: [phaserSubset()],
  build: { outDir: 'dist/web', modulePreload: { polyfill: false } },
  preview: { port: Number(process.env.PORT ?? 8080), strictPort: true },
});
