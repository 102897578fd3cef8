import { expect } from '@playwright/test';
import { ENGINES, test } from './engines.ts';

// Each browser writes its stacks differently, so the same steps run in all three.

function foreignFaults() {
  const ourScript = document.querySelector('script[type=module]').src;
  const withStack = (stack) => Object.assign(new Error('from an extension'), { stack });
  const reasons = [
    new Error('injected'),
    new Error(`Could not read ${ourScript}`),
    withStack('Error: from an extension\n    at run (chrome-extension://abc/assets/content.js:1:2)'),
    withStack('run@moz-extension://abc/assets/content.js:1:2\n'),
    withStack('run@webkit-masked-url://hidden/:1:2'),
    withStack(`run@${location.href}:1:2`),
    new DOMException('Refused', 'NotAllowedError'),
    'text',
    undefined,
    null,
    Object.create(null),
    { stack: 7 },
    Object.defineProperty({}, 'stack', { get: () => undefined.forbidden }),
  ];
  for (const reason of reasons) {
    void Promise.reject(reason);
    setTimeout(() => {
      throw reason;
    });
  }
  setTimeout(() => (window.haveFaultsRun = true));
}

function foreignFocusListener() {
  addEventListener('focusin', () => {
    window.hasListenerRun = true;
    throw new Error('from a listener');
  });
  // The pause screen moves the focus, so the listener runs inside a call of the game's.
  [...document.querySelectorAll('button')]
    .find((button) => /Pause/.test(button.ariaLabel ?? button.textContent))
    .click();
}

function breakDrawing() {
  CanvasRenderingContext2D.prototype.fill = () => {
    throw new Error('out of ink');
  };
}

/** The game first reads a pad's name as it installs its gamepad code, which is inside a promise. */
function breakLoading() {
  const pad = { connected: true, buttons: [{ value: 0 }], axes: [] };
  Object.defineProperty(pad, 'id', {
    get() {
      navigator.getGamepads = () => [];
      throw new Error('no name');
    },
  });
  navigator.getGamepads = () => [pad];
  dispatchEvent(new Event('gamepadconnected'));
}

for (const engine of Object.keys(ENGINES)) {
  test(`in ${engine}, only the game’s own faults bring up the crash screen`, async ({ openTab, baseURL }) => {
    test.setTimeout(180_000);
    const tab = await openTab(engine);
    const eventually = (read) => expect.poll(() => tab.run(read), { timeout: 30_000 });
    const crash = () => document.querySelector('#crash[open] #crash-cause')?.textContent ?? 'none';
    const startMatch = async () => {
      await tab.goto(`${baseURL}/?left=cpu-5&right=cpu-5&seed=1`);
      await eventually(() => window.pong?.view()?.status).toBeTruthy();
      await tab.run(() => void dispatchEvent(new KeyboardEvent('keydown', { code: 'Space' })));
      await eventually(() => window.pong.view().tick > 0).toBe(true);
    };

    await startMatch();
    await tab.run(foreignFaults);
    await eventually(() => window.haveFaultsRun).toBe(true);
    const tick = await tab.run(() => window.pong.view().tick);
    await eventually(() => window.pong.view().tick).toBeGreaterThan(tick + 30);
    await tab.run(foreignFocusListener);
    await eventually(() => window.hasListenerRun).toBe(true);
    expect(await tab.run(crash)).toBe('none');

    await startMatch();
    await tab.run(breakDrawing);
    await eventually(crash).toBe('out of ink');

    await startMatch();
    await tab.run(breakLoading);
    await eventually(crash).toContain('no name');
  });
}
