// The production build beside a stock Phaser page, in one run of one browser.
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { launchOptions } from '../scripts/chromium.js';
import { medians, report } from './report.js';

const RALLY = '?left=cpu-5&right=cpu-5&seed=3';
const SLOW_NETWORK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };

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
const ours = servers[0].resolvedUrls.local[0];
const stock = `${servers[1].resolvedUrls.local[0]}stock.html`;
const browser = await chromium.launch(launchOptions);

async function inNewTab(measure) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const result = await measure(page, devtools);
  await page.close();
  return result;
}

async function mainThreadMs(devtools, during) {
  const busyMs = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  const before = await busyMs();
  await during();
  return (await busyMs()) - before;
}

const isPlayable = () => window.pong?.view();
const hasTitle = () => document.querySelector('.title button');

const frameTimes = (page, count) =>
  page.evaluate(async (frames) => {
    const times = [];
    while (times.length < frames) times.push(await new Promise(requestAnimationFrame));
    return times;
  }, count);

async function startRally(page, url) {
  await page.goto(url);
  await page.waitForFunction(isPlayable);
  await page.keyboard.press('Space');
  await page.waitForTimeout(3000);
}

const msPerFrame = (url) => () =>
  inNewTab(async (page, devtools) => {
    await startRally(page, url);
    return (await mainThreadMs(devtools, () => frameTimes(page, 480))) / 480;
  });

const idleMs = (url, arrive) => () =>
  inNewTab(async (page, devtools) => {
    await page.goto(url);
    await arrive?.(page);
    await page.waitForTimeout(3000);
    return (await mainThreadMs(devtools, () => new Promise((resolve) => setTimeout(resolve, 5000)))) / 5;
  });

const coldLoadMs = (url, isDone) => () =>
  inNewTab(async (page, devtools) => {
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.addInitScript(`{
      const poll = setInterval(() => {
        if ((${isDone})()) (window.doneAt = performance.now()), clearInterval(poll);
      }, 5);
    }`);
    await page.goto(url, { waitUntil: 'commit' });
    await page.waitForTimeout(4000);
    return (await page.waitForFunction(() => window.doneAt)).jsonValue();
  });

const frame = await medians(3, { ours: msPerFrame(ours + RALLY), stock: msPerFrame(stock) });
report('Main-thread ms a frame in a rally', frame.ours, frame.stock);

const idle = await medians(3, {
  title: idleMs(ours),
  pause: idleMs(ours + RALLY, async (page) => {
    await page.waitForFunction(isPlayable);
    for (const key of ['Space', 'Escape']) await page.keyboard.press(key);
  }),
  withPad: idleMs(ours, async (page) => {
    await page.waitForTimeout(1000);
    await page.evaluate(() => {
      const pad = { index: 0, id: 'Pad', connected: true, mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
      const poll = navigator.getGamepads.bind(navigator);
      navigator.getGamepads = () => [pad, ...poll()];
      dispatchEvent(new Event('gamepadconnected'));
    });
  }),
  stock: idleMs(stock),
});
report('Main-thread ms a second on the title', idle.title, idle.stock);
report('The same with a gamepad plugged in', idle.withPad, idle.stock);
report('Main-thread ms a second while paused', idle.pause, idle.stock);

const load = await medians(3, {
  title: coldLoadMs(ours, hasTitle),
  match: coldLoadMs(ours + RALLY, isPlayable),
  stock: coldLoadMs(stock, isPlayable),
});
report('Cold load to the title, ms', load.title, load.stock);
report('Cold load to a match that takes input, ms', load.match, load.stock);

await browser.close();
await Promise.all(servers.map((server) => server.close()));
