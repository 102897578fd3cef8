import { readFileSync } from 'node:fs';
import { Random } from '../../src/domain/shared/index.ts';
import { expect, test } from './pong.ts';

// RANDOM_SECONDS=600 is the full run. RANDOM_SEED=n gives another user.
const SECONDS = Number(process.env.RANDOM_SECONDS ?? 20);
const SEED = Number(process.env.RANDOM_SEED ?? 1);

const KEYS = [
  'Space',
  'Enter',
  'Escape',
  'Tab',
  'KeyW',
  'KeyS',
  'KeyP',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
];
const SIZES = [
  [1280, 720],
  [360, 640],
  [844, 390],
  [820, 1180],
  [320, 240],
];
const FILES = ['tests/golden/basic.pong', 'arenas/starter.tmx', 'arenas/pinball.tmx', 'package.json'];

/** Runs in the page. Playwright's own file chooser keeps hold of each picker's screen, which would count as a leak. */
function supplyFiles(files) {
  let turn = 0;
  window.nextFile = () => {
    const [name, bytes] = files[turn++ % files.length];
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(bytes)], name));
    return transfer;
  };
  addEventListener('click', (event) => {
    if (event.target.type !== 'file') return;
    event.preventDefault();
    event.target.files = window.nextFile().files;
    event.target.dispatchEvent(new Event('change', { bubbles: true }));
  });
}

test.use({ hasTouch: true, reducedMotion: 'reduce' });

test(`a random user meets no exception, dead end or leak in ${SECONDS} s`, async ({ page, pong }) => {
  test.setTimeout((SECONDS + 120) * 1000);
  const random = new Random(SEED);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  await page.addInitScript(
    supplyFiles,
    FILES.map((file) => [file.split('/').at(-1), [...readFileSync(file)]]),
  );
  await pong.title();

  const screen = () =>
    page.evaluate(() =>
      document.querySelector('#page .title') ? 'title' : (document.querySelector('#page h1')?.textContent ?? ''),
    );
  const pressAny = () =>
    page.evaluate((share) => {
      const controls = [...document.querySelectorAll('#page button, #page input[type=radio]')].filter(
        ({ textContent }) => textContent !== 'Full screen',
      );
      const control = controls[Math.floor(share * controls.length)];
      control?.focus();
      control?.click();
    }, random.next());
  const actions = [
    ...Array(10).fill(pressAny),
    ...Array(5).fill(() => page.keyboard.press(random.pick(KEYS), { delay: random.pick([0, 0, 80]) })),
    () => page.touchscreen.tap(random.next() * page.viewportSize().width, random.next() * page.viewportSize().height),
    () => (([width, height]) => page.setViewportSize({ width, height }))(random.pick(SIZES)),
    () => page.waitForTimeout(random.next() * 700),
    () => page.evaluate(() => document.querySelector('#page .title') || history.back()),
    () =>
      page.evaluate(() => {
        for (const hidden of [true, false]) {
          Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
          document.dispatchEvent(new Event('visibilitychange'));
        }
      }),
    () =>
      random.next() < 0.3 &&
      page.evaluate(() =>
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer: window.nextFile(), bubbles: true })),
      ),
  ];

  /** Only by what is on the screen. */
  async function findTheWayOut() {
    const way = [];
    while ((await screen()) !== 'title') {
      way.push(await screen());
      expect(way.length, `seed ${SEED}: no way out of ${way.join(' > ')}`).toBeLessThan(20);
      await page.evaluate(() => {
        const buttons = [...document.querySelectorAll('#page button')];
        const named = (pattern) => buttons.findLast((button) => pattern.test(button.ariaLabel ?? button.textContent));
        (named(/^(Back|Leave|Quit to title|Cancel|Not now)$/) ?? named(/^(Pause|Leave)/))?.click();
      });
      await page.waitForTimeout(40);
    }
  }

  async function weigh() {
    await devtools.send('HeapProfiler.collectGarbage');
    const { metrics } = await devtools.send('Performance.getMetrics');
    const [bytes, listeners, nodes] = ['JSHeapUsedSize', 'JSEventListeners', 'Nodes'].map(
      (name) => metrics.find((metric) => metric.name === name).value,
    );
    return { megabytes: bytes / 1e6, listeners, nodes };
  }

  const [seen, heapSizes] = [new Set(), []];
  for (const end = Date.now() + SECONDS * 1000; Date.now() < end;) {
    for (let action = 0; action < 30; action++) {
      await random.pick(actions)();
      seen.add((await screen()).replace(/.* (against|wins?)\b.*/, '$1'));
    }
    expect(pong.faults, `seed ${SEED}`).toEqual([]);
    await findTheWayOut();
    heapSizes.push(await weigh());
  }

  // The first half loads the features. The least of each quarter leaves out whatever happened to be open.
  const quarter = Math.floor(heapSizes.length / 4);
  const leastIn = (from, key) =>
    Math.min(...heapSizes.slice(from * quarter, (from + 1) * quarter).map((weight) => weight[key]));
  const growth = Object.fromEntries(
    ['megabytes', 'listeners', 'nodes'].map((key) => [key, leastIn(3, key) - leastIn(2, key)]),
  );
  console.log(
    `${heapSizes.length * 30} actions on ${seen.size} screens (${[...seen].join(', ')}). Growth in the last quarter:`,
    growth,
  );
  expect(seen.size).toBeGreaterThan(SECONDS < 300 ? 4 : 15);
  if (SECONDS < 300) return;
  expect(growth.megabytes).toBeLessThan(1);
  expect(growth.listeners).toBeLessThan(10);
  expect(growth.nodes).toBeLessThan(50);
});
