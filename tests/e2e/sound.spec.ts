import { expect, test } from './pong.ts';

/** Records every sound that is started, with the state of its context and its main frequency. */
function recordSounds() {
  window.heard = [];
  const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
  AudioBufferSourceNode.prototype.start = function () {
    const samples = this.buffer.getChannelData(0);
    const rises = [...samples.keys()].filter((index) => samples[index - 1] < 0 && samples[index] >= 0);
    const middle = Math.floor(rises.length / 2);
    const hz = this.buffer.sampleRate / (rises[middle] - rises[middle - 1]);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)));
    window.context = this.context;
    window.heard.push({ hz, peak, state: this.context.state, seconds: this.buffer.duration });
    start.call(this);
  };
}

const heard = (page) => page.evaluate(() => window.heard);
const TWO_CPUS = 'left=cpu-5&right=cpu-5&seed=1';

test.beforeEach(({ page }) => page.addInitScript(recordSounds));

test('arcade rules have the 1972 machine’s tones', async ({ page, pong }) => {
  await pong.play('rules=arcade&left=cpu-5&right=human&seed=7');
  const hasHeard = async (hz, seconds) =>
    (await heard(page)).some((sound) => Math.abs(sound.hz / hz - 1) < 0.02 && Math.abs(sound.seconds - seconds) < 0.01);

  await expect.poll(() => hasHeard(491, 0.02), { timeout: 20_000 }).toBe(true);
  await expect.poll(() => hasHeard(246, 0.24), { timeout: 20_000 }).toBe(true);
});

test('interrupted sound comes back at the next gesture, with no backlog', async ({ page, pong }) => {
  await pong.play(TWO_CPUS);
  await page.waitForFunction(() => window.heard.length > 0);

  // As in a phone call: the context stops, and will not resume until it is over.
  await page.evaluate(async () => {
    await window.context.suspend();
    window.context.resume = async () => undefined;
    window.heard = [];
  });
  await pong.ticks(360);
  expect(await heard(page)).toEqual([]);

  await page.keyboard.press('Escape');
  await page.evaluate(() => delete window.context.resume);
  await page.keyboard.press('KeyQ');
  await page.waitForFunction(() => window.context.state === 'running');
  expect(await heard(page)).toEqual([]);

  await page.keyboard.press('Space');
  await page.waitForFunction(() => window.heard.length > 3);
  for (const { state, peak } of await heard(page)) expect([state, peak > 0.1 && peak < 1]).toEqual(['running', true]);
});

test('play goes on when sound never starts', async ({ page, pong }) => {
  await page.addInitScript(() => Object.defineProperty(BaseAudioContext.prototype, 'state', { value: 'suspended' }));

  await pong.play(TWO_CPUS);
  await pong.ticks(300);

  expect(await heard(page)).toEqual([]);
});

test('muted, nothing sounds', async ({ page, pong }) => {
  await pong.title();
  await pong.button('Settings').click();
  await page.getByRole('radio', { name: 'Muted' }).check();

  await pong.play(TWO_CPUS);
  await pong.ticks(300);

  expect(await heard(page)).toEqual([]);
});

test('on an iPhone, only eyes-free play overrides the silent switch and stops other music', async ({ page, pong }) => {
  await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: 'auto' } }));
  const expectSession = (type) => expect.poll(() => page.evaluate(() => navigator.audioSession.type)).toBe(type);
  await pong.title();
  await expectSession('ambient');

  await pong.button('Settings').click();
  await page.getByRole('radiogroup', { name: 'Eyes-free' }).getByRole('radio', { name: 'On' }).check();
  await expectSession('playback');
  await pong.title();
  await expectSession('playback');

  await pong.button('Settings').click();
  await page.getByRole('radio', { name: 'Muted' }).check();
  await expectSession('ambient');
});
