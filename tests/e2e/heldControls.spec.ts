import { expect, test } from './pong.ts';

const TWO_PLAYERS = 'left=human&right=human&seed=7';

/** A pointer event as the browser sends it, some way down the left half of the court. */
function point(page, type, { y, ...pointer }) {
  const init = { clientX: 200, clientY: y, bubbles: true, ...pointer };
  return page.evaluate(
    ([name, details]) => document.querySelector('[role=application]').dispatchEvent(new PointerEvent(name, details)),
    [type, init],
  );
}

// The key is never released: as far as the page can tell, that is what happens in each of these.
for (const [situation, cause] of Object.entries({
  'the context menu opens': (page) => page.mouse.click(200, 300, { button: 'right' }),
  'a drag starts': (page) => page.dispatchEvent('body', 'dragstart'),
  'a file is dragged in': async (page) =>
    page.dispatchEvent('body', 'dragenter', { dataTransfer: await page.evaluateHandle(() => new DataTransfer()) }),
  'the page goes full screen': (page) => page.evaluate(() => document.documentElement.requestFullscreen()),
  'the print dialog opens': (page) => page.evaluate(() => dispatchEvent(new Event('beforeprint'))),
  'Command goes down': (page) => page.dispatchEvent('body', 'keydown', { key: 'Meta' }),
  'Command comes up': (page) => page.keyboard.up('Meta'),
  'a native dialog takes the focus': async (page) => {
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await page.keyboard.press('Escape');
  },
})) {
  test(`a held key is released when ${situation}`, async ({ page, pong }) => {
    await pong.play(TWO_PLAYERS);
    await page.keyboard.down('KeyW');
    await pong.until((view) => view.left.y === 48);

    await cause(page);
    await pong.ticks(10);
    await page.keyboard.down('KeyS');
    await pong.until((view) => view.left.y === 492);
    await page.keyboard.up('KeyS');
    await pong.ticks(30);

    expect((await pong.view()).left.y).toBe(492);
  });
}

test('a mouse button that comes up over the context menu does not keep the paddle from a finger', async ({
  page,
  pong,
}) => {
  await pong.play(TWO_PLAYERS);
  await point(page, 'pointerdown', { pointerType: 'mouse', pointerId: 1, buttons: 1, y: 1 });
  await pong.until((view) => view.left.y === 48);

  await point(page, 'contextmenu', { pointerType: 'mouse', pointerId: 1, y: 1 });
  await point(page, 'pointerdown', { pointerType: 'touch', pointerId: 2, y: 719 });

  await pong.until((view) => view.left.y === 492);
});

test('a finger keeps its paddle through a long press', async ({ page, pong }) => {
  await pong.play(TWO_PLAYERS);
  const finger = { pointerType: 'touch', pointerId: 2 };
  await point(page, 'pointerdown', { ...finger, y: 1 });
  await pong.until((view) => view.left.y === 48);

  await point(page, 'contextmenu', { ...finger, y: 1 });
  await point(page, 'pointermove', { ...finger, y: 719 });

  await pong.until((view) => view.left.y === 492);
});
