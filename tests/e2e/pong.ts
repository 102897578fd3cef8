import { expect, test as base } from '@playwright/test';

export const inBytes = (files) => files.map(([name, contents]) => [name, [...Buffer.from(contents)]]);

/** Runs in the page. */
export function dropFiles(files) {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of files) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}

/** The game as a player meets it. */
export function pongOn(page) {
  const pong = {
    view: () => page.evaluate(() => window.pong.view()),
    until: async (condition, argument) => {
      const check = `(view => view && (${condition})(view, ${JSON.stringify(argument)}))(window.pong?.view())`;
      // Playwright's own waiting uses eval in the page, which the content security policy forbids.
      await expect.poll(() => page.evaluate(check), { intervals: [15], timeout: 60_000, message: check }).toBeTruthy();
    },
    button: (name) => page.getByRole('button', { name }),
    heading: (name) => page.getByRole('heading', { name }),
    async title() {
      await page.goto('/');
      await page.locator('#stage canvas').waitFor();
    },
    async open(query) {
      await page.goto(`/?${query}`);
      await pong.until(() => true);
    },
    async play(query) {
      await pong.open(query);
      await page.keyboard.press('Space');
      await pong.until((view) => view.tick > 0);
    },
    /** Loses a basic match in a moment, with the page's clock wound on. */
    async finishMatch() {
      await page.clock.install();
      await pong.play('rules=basic&seed=3&right=cpu-5');
      await pong.playOut();
    },
    /** Winds an installed clock on, to the result. */
    async playOut() {
      while ((await pong.view()).status !== 'GameOver') await page.clock.runFor(1000);
      await page.clock.runFor(1000);
    },
    /** Each file is `[name, contents]`. */
    drop: (...files) => page.evaluate(dropFiles, inBytes(files)),
    async press(...buttons) {
      for (const name of buttons) await pong.button(name).first().click();
    },
    notices: page.locator('#page .notices'),
    async ticks(count) {
      await pong.until((view, tick) => view.tick >= tick, (await pong.view()).tick + count);
    },
  };
  return pong;
}

/** Every test also fails on an uncaught error or a request to another host. */
export const test = base.extend({
  pong: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
    page.context().on('request', (request) => {
      if (!request.url().startsWith(baseURL) && !/^(data|blob):/.test(request.url())) faults.push(request.url());
    });

    await use({ ...pongOn(page), faults });
    expect(faults).toEqual([]);
  },
});

export { expect };
