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

/** Playwright drives only its own build of Firefox. */
async function inFirefox(visit) {
  const executablePath = process.env.FIREFOX ?? which.sync('firefox-esr');
  const firefox = await launch({ browser: 'firefox', executablePath });
  try {
    await visit(await firefox.newPage());
  } finally {
    await firefox.close();
  }
}

test('golden replays give the same checksums in Node, Chromium and Firefox', async ({ page, baseURL }) => {
  test.setTimeout(120_000);
  const inNode = checksumsFrom(await import('ddd-pong'), goldens);
  const script = await asScript();
  expect(inNode.flat().length).toBeGreaterThan(30);

  expect(await page.evaluate(script)).toEqual(inNode);

  await inFirefox(async (tab) => {
    expect(await tab.evaluate(script)).toEqual(inNode);

    // The game itself checks a replay before it shows it.
    await tab.goto(`${baseURL}/#replay=${Buffer.from(goldens[0]).toString('base64url')}`);
    await tab.waitForFunction(() => window.pong?.view()?.tick > 60);
  });
});

test('a match is played to its result in Firefox', async ({ baseURL }) => {
  test.setTimeout(120_000);
  await inFirefox(async (tab) => {
    const errors = [];
    tab.on('pageerror', (error) => errors.push(error.message));
    await tab.goto(`${baseURL}/?right=cpu-5&rules=basic&seed=3`);
    await tab.waitForFunction(() => window.pong?.view());
    const paintedPixels = await tab.$eval('#stage canvas', (canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter(Boolean).length;
    });
    expect(paintedPixels).toBeGreaterThan(1000);

    await tab.keyboard.press(' ');
    await tab.keyboard.down('KeyW');
    await tab.waitForFunction(() => window.pong.view().status === 'GameOver', { timeout: 90_000 });

    const { left, right } = await tab.evaluate(() => window.pong.view());
    expect([left.y, right.score]).toEqual([left.height / 2, 3]);
    await tab.waitForFunction(() => document.querySelector('#page h1')?.textContent.includes('wins'));
    expect(errors).toEqual([]);
  });
});
