import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import which from 'which';
import { freePort } from './servers.ts';
import { test as base } from './servers.ts';

// One tab in each of the three engines. Playwright drives only its own builds of Firefox and WebKit,
// so Firefox goes through Puppeteer, and WebKitGTK through plain WebDriver.

function driverOf(page, resize, close) {
  return {
    goto: (url) => page.goto(url),
    evaluate: (script) => page.evaluate(script),
    click: (x, y) => page.mouse.click(x, y),
    key: (key, isDown) => page.keyboard[isDown ? 'down' : 'up'](key),
    screenshot: () => page.screenshot(),
    resize,
    close,
  };
}

async function chromium(browser) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  return driverOf(page, page.setViewportSize.bind(page), () => page.close());
}

async function firefox(_, extraPrefsFirefox) {
  const executablePath = process.env.FIREFOX ?? which.sync('firefox-esr');
  const browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
  const page = await browser.newPage();
  return driverOf(page, page.setViewport.bind(page), () => browser.close());
}

async function webkit() {
  const port = await freePort();
  // With its usual toolbar, the test browser cannot be made as narrow as a phone.
  const config = base.info().outputPath('webkit');
  mkdirSync(`${config}/gtk-3.0`, { recursive: true });
  writeFileSync(`${config}/gtk-3.0/gtk.css`, '* { min-width: 0; margin: 0; padding: 0; }');
  // In a process group of its own, so that the display and the browser end with it.
  const child = spawn('xvfb-run', ['-a', '-s', '-screen 0 1600x1200x24', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, XDG_CONFIG_HOME: config },
  });
  const exited = once(child, 'exit');
  const stop = () => (process.kill(-Number(child.pid), 'SIGTERM'), exited);
  const call = async (path, body, method = body ? 'POST' : 'GET') => {
    const answer = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  const open = async () => {
    await expect(() => call('/status')).toPass({ timeout: 30_000 });
    return call('/session', { capabilities: {} });
  };
  const { sessionId } = await open().catch((error) => stop().then(() => Promise.reject(error)));

  const inSession = (path, ...rest) => call(`/session/${sessionId}${path}`, ...rest);
  const evaluate = (script) => inSession('/execute/sync', { script: `return ${script}`, args: [] });
  const act = (type, ...actions) => inSession('/actions', { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => inSession('/url', { url }),
    evaluate,
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    key: (value, isDown) => act('key', { type: isDown ? 'keyDown' : 'keyUp', value }),
    screenshot: async () => Buffer.from(await inSession('/screenshot'), 'base64'),
    async resize({ width, height }) {
      const bars = await evaluate('outerHeight - innerHeight');
      await inSession('/window/rect', { width, height: height + bars });
    },
    close: () => inSession('', undefined, 'DELETE').finally(stop),
  };
}

export const ENGINES = { Chromium: chromium, Firefox: firefox, WebKit: webkit };

/** Where to click a button or an option, once it is there and would take the click. */
function placeOf(name) {
  const control = [...document.querySelectorAll('#page :is(button, label)')].find((each) =>
    (each.ariaLabel ?? each.textContent).trim().startsWith(name),
  );
  control?.scrollIntoView({ block: 'center' });
  const box = control?.getBoundingClientRect();
  const place = box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return box && control.contains(document.elementFromPoint(...place)) && place;
}

/** A tab that is operated as a player would operate it. */
function tabOn(driver) {
  const run = (inPage, argument) => driver.evaluate(`(${inPage.toString()})(${JSON.stringify(argument)})`);
  const tab = {
    ...driver,
    run,
    async until(inPage, argument) {
      let found;
      const message = `${inPage.toString()} ${JSON.stringify(argument)}`;
      const look = async () => (found = await run(inPage, argument));
      await expect.poll(look, { intervals: [50], timeout: 90_000, message }).toBeTruthy();
      return found;
    },
    async press(...names) {
      for (const name of names) await driver.click(...(await tab.until(placeOf, name)));
    },
    async tap(key) {
      for (const isDown of [true, false]) await driver.key(key, isDown);
    },
    async resize(size) {
      await driver.resize(size);
      await tab.until(({ width, height }) => innerWidth === width && innerHeight === height, size);
    },
    shows: (text) => tab.until((words) => document.querySelector('#page')?.textContent.includes(words), text),
    view: () => run(() => window.pong.view()),
  };
  return tab;
}

export const test = base.extend({
  /** Opens a tab in the named engine, which closes with the test. Firefox can be given preferences. */
  openTab: async ({ browser }, use) => {
    const drivers = [];
    await use(async (engine, preferences) => {
      drivers.push(await ENGINES[engine](browser, preferences));
      return tabOn(drivers.at(-1));
    });
    for (const driver of drivers) await driver.close();
  },
});
