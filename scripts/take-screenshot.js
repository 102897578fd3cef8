// Takes the README's picture from the built site: a rally between two CPUs, just after a bounce.
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from './chromium.js';

const server = await preview({ configFile: false, build: { outDir: 'dist/web' }, preview: { port: 0 } });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 960, height: 552 }, serviceWorkers: 'block' });

await page.clock.install();
await page.goto(`${server.resolvedUrls.local[0]}?left=cpu-4&right=cpu-5&seed=11`);
await page.waitForFunction(() => window.pong?.view());
await page.clock.pauseAt(Date.now() + 2000);
await page.keyboard.press('Space');

const view = () => page.evaluate(() => window.pong.view());
const isFastBounce = (before, now) => before.vy * now.vy < 0 && before.vx === now.vx && Math.abs(now.vx) > 600;
for (let before = await view(); ;) {
  await page.clock.runFor(96);
  const now = await view();
  if (now.status === 'GameOver') throw new Error('the match ended with no picture worth taking');
  if (
    now.left.score > 0 &&
    now.right.score > 0 &&
    Math.abs(now.ball.x - 480) > 150 &&
    isFastBounce(before.ball, now.ball)
  )
    break;
  before = now;
}
await page.clock.runFor(80);
await page.screenshot({ path: 'docs/rally.png', animations: 'disabled' });

await browser.close();
await server.close();
