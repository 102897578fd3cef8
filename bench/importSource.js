import { build } from 'vite';

/** Imports a part of the source that the library does not export, bundled as the library is. */
export async function importSource(file) {
  const rolldownOptions = { input: file, preserveEntrySignatures: 'strict' };
  const config = {
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true, target: 'webworker' },
    build: { ssr: true, write: false, rolldownOptions },
  };
  const { output } = await build(config);
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}
