// The production build beside a stock Phaser page, in one run of one browser.
import { gzipSync } from 'node:zlib';
import { closeBrowser, frameTimes, inNewTab, isPlayable, mainThreadMs, ours, stock } from './browserHarness.js';
import { medians, report } from './report.js';

const RALLY = '?left=cpu-5&right=cpu-5&seed=3';
const SLOW_NETWORK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };

const hasTitle = () => document.querySelector('.title button');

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

const kilobytesToRally = (url) =>
  inNewTab(
    async (page) => {
      const bodies = [];
      page.on('response', (response) => response.url().startsWith('http') && bodies.push(response.body()));
      await startRally(page, url);
      return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
    },
    // The worker goes on to fetch the rest of the game for offline play.
    { serviceWorkers: 'block' },
  );

const percentDropped = (url) => () =>
  inNewTab(async (page, devtools) => {
    await startRally(page, url);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const times = await frameTimes(page, 900);
    const due = Math.round(((times.at(-1) - times[0]) * 60) / 1000) + 1;
    return (100 * (due - times.length)) / due;
  });

const idleMs = (url, prepare) => () =>
  inNewTab(async (page, devtools) => {
    await page.goto(url);
    await prepare?.(page);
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

report('kB to a first rally', await kilobytesToRally(ours + RALLY), await kilobytesToRally(stock));

const frame = await medians(3, { ours: msPerFrame(ours + RALLY), stock: msPerFrame(stock) });
report('Main-thread ms a frame in a rally', frame.ours, frame.stock);

const dropped = await medians(3, { ours: percentDropped(ours + RALLY), stock: percentDropped(stock) });
report('% of frames dropped at 4x CPU throttling', dropped.ours, dropped.stock);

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

await closeBrowser();
