// The production build and a stock Phaser page, served on loopback to one browser.
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { launchOptions } from '../scripts/chromium.js';

async function serve(config) {
  const settings = { logLevel: 'error', preview: { port: 0 }, ...config };
  await build(settings);
  return preview(settings);
}

const servers = [
  await serve({}),
  await serve({
    configFile: false,
    root: 'bench',
    build: { outDir: '../dist/stock', emptyOutDir: true, rollupOptions: { input: 'bench/stock.html' } },
  }),
];
const browser = await chromium.launch(launchOptions);

export const ours = servers[0].resolvedUrls.local[0];
export const stock = `${servers[1].resolvedUrls.local[0]}stock.html`;

export const isPlayable = () => window.pong?.view();

export async function inNewTab(measure, options) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const result = await measure(page, devtools);
  await page.close();
  return result;
}

export async function mainThreadMs(devtools, during) {
  const busyMs = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  const before = await busyMs();
  await during();
  return (await busyMs()) - before;
}

export const frameTimes = (page, count) =>
  page.evaluate(async (frames) => {
    const times = [];
    while (times.length < frames) times.push(await new Promise(requestAnimationFrame));
    return times;
  }, count);

export async function closeBrowser() {
  await browser.close();
  await Promise.all(servers.map((server) => server.close()));
}
