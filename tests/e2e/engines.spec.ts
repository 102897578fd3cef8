import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { build } from 'vite';
import which from 'which';

const goldens = readdirSync('tests/golden').flatMap((name) =>
  name.endsWith('.pong') ? [[...readFileSync(`tests/golden/${name}`)]] : [],
);

/** Every checksum of every golden replay, and of a match between two CPUs, which must also play alike everywhere. */
function checksumsFrom(library, files) {
  const { recording } = library.playMatch({ left: 'cpu-5', right: 'adaptive', record: true });
  return [...files.map((file) => Uint8Array.from(file)), library.writeReplay(recording)].map(
    (file) => library.readReplay(file).checksums,
  );
}

async function asScript() {
  const lib = { entry: 'dist/node/index.js', formats: ['iife'], name: 'library' };
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  return `(() => { ${output[0].code}; return (${checksumsFrom.toString()})(library, ${JSON.stringify(goldens)}); })()`;
}

test('golden replays give the same checksums in Node, Chromium and Firefox', async ({ page, baseURL }) => {
  test.setTimeout(120_000);
  const inNode = checksumsFrom(await import('ddd-pong'), goldens);
  const script = await asScript();
  expect(inNode.flat().length).toBeGreaterThan(30);

  expect(await page.evaluate(script)).toEqual(inNode);

  // Playwright drives only its own build of Firefox.
  const firefox = await launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? which.sync('firefox-esr'),
  });
  try {
    const tab = await firefox.newPage();
    expect(await tab.evaluate(script)).toEqual(inNode);

    // The game itself checks a replay before it shows it.
    await tab.goto(`${baseURL}/#replay=${Buffer.from(goldens[0]).toString('base64url')}`);
    await tab.waitForFunction(() => window.pong?.view()?.tick > 60);
  } finally {
    await firefox.close();
  }
});
