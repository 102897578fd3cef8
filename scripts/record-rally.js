// Records the README's animation from the built site: a few seconds of a rally between two CPUs.
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import UPNG from 'upng-js';
import { preview } from 'vite';
import { launchOptions } from './chromium.js';

const [WIDTH, HEIGHT] = [720, 440];
const FRAME_MS = 32;
const FRAMES = 130;

const server = await preview({ configFile: false, build: { outDir: 'dist/web' }, preview: { port: 0 } });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT }, serviceWorkers: 'block' });

await page.clock.install();
await page.goto(`${server.resolvedUrls.local[0]}?left=cpu-4&right=cpu-5&arena=pinball&seed=11`);
await page.waitForFunction(() => window.pong?.view());
await page.clock.pauseAt(Date.now() + 5000);
await page.keyboard.press('Space');
await page.clock.runFor(14_000);

const frames = [];
while (frames.length < FRAMES) {
  await page.clock.runFor(FRAME_MS);
  frames.push(UPNG.toRGBA8(UPNG.decode(await page.screenshot({ animations: 'disabled' })))[0]);
}
writeFileSync('docs/rally.png', Buffer.from(UPNG.encode(frames, WIDTH, HEIGHT, 0, Array(FRAMES).fill(FRAME_MS))));

await browser.close();
await server.close();
