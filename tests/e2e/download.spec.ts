import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './pong.ts';

/** Counts every response, gzipped, whatever the server did with it. */
function countKilobytes(page) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  return async () => {
    const bodies = await Promise.all(responses.map((response) => response.body()));
    return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  };
}

test('the title is usable within 60 kB, and a first rally within 138', async ({ page, pong }) => {
  const kilobytes = countKilobytes(page);
  let letPhaserLoad;
  const isAllowed = new Promise((resolve) => (letPhaserLoad = resolve));
  const firstPage = readFileSync('dist/web/index.html', 'utf8');
  const isLaterScript = ({ pathname }) => /\.(js|css)$/.test(pathname) && !firstPage.includes(`".${pathname}"`);
  await page.route(isLaterScript, (route) => isAllowed.then(() => route.continue()));

  await page.goto('/', { waitUntil: 'domcontentloaded' });
  await pong.button(/^Play/).waitFor();
  await page.evaluate(() => document.fonts.ready);
  await pong.button(/^Play/).click();
  await expect(page.getByText('Loading…')).toBeVisible();
  const title = await kilobytes();

  const sound = page.waitForResponse('**/soundModule-*.js');
  letPhaserLoad();
  await pong.until((view) => view.ball.vx !== 0);
  await sound;
  const rally = await kilobytes();

  console.log(`Title ${title.toFixed(1)} kB, first rally ${rally.toFixed(1)} kB`);
  expect(title).toBeLessThanOrEqual(60);
  expect(rally).toBeLessThanOrEqual(138);
});

test('the site runs from a sub-path', async ({ page, pong }) => {
  await page.route('**/*', (route) => {
    const [, file] = new URL(route.request().url()).pathname.split('/games/pong/');
    return file === undefined ? route.abort() : route.fulfill({ path: `dist/web/${file || 'index.html'}` });
  });
  page.on('requestfailed', (request) => pong.faults.push(request.url()));

  await page.goto('/games/pong/?seed=1');

  await pong.until(() => true);
  expect((await pong.view()).status).toBe('Start');
});
