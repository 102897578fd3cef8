import { defineConfig } from 'vite';
import { gameVersion } from './build/gameVersion.ts';

/** The library and the command line. Their dependencies stay outside the bundle. */
export default defineConfig({
  publicDir: false,
  define: gameVersion(),
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    rolldownOptions: {
      // In one chunk the core's constants and small functions are inlined, and a tick is a tenth quicker.
      output: {
        codeSplitting: { groups: [{ name: 'core', test: /src[/\\](domain|library|application[/\\](?!online))/ }] },
      },
      input: {
        index: 'src/index.ts',
        testing: 'src/testing/index.ts',
        cli: 'src/main.cli.ts',
        bots: 'src/main.bots.ts',
      },
    },
  },
});
