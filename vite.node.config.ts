import { defineConfig } from 'vite';

/** The library and the command line. Their dependencies stay outside the bundle. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: { input: { index: 'src/index.ts', testing: 'src/testing/index.ts', cli: 'src/main.cli.ts' } },
  },
});
