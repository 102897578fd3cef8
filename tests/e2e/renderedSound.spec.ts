import { expect, test } from './pong.ts';

/**
 * Gives the game an OfflineAudioContext in place of its AudioContext, so its own audio graph renders into samples.
 * The first note of each sound in each third of the court has a slot to itself. The rest follow, at their game time.
 */
function installOfflineAudio() {
  const [RATE, SLOT_SECONDS, SLOTS, MATCH_SECONDS, TICKS_PER_SECOND] = [44_100, 1.5, 20, 40, 120];
  const sounds = [];
  const solos = new Map();
  let context;

  window.AudioBuffer = class extends AudioBuffer {
    constructor(options) {
      super(options);
      sounds.push(this);
    }
  };

  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(2, RATE * (SLOTS * SLOT_SECONDS + MATCH_SECONDS), RATE);
      context = Object.defineProperties(this, { state: { value: 'running' }, suspend: { value: async () => {} } });
    }
  };

  const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
  AudioBufferSourceNode.prototype.start = function () {
    const view = window.pong.view();
    // A menu has no court: it plays a note as the volume changes.
    if (!view) return;
    const { tick, ball, court } = view;
    const note = { sound: sounds.indexOf(this.buffer), across: ball.x / court.width };
    const key = `${note.sound} ${Math.floor(note.across * 3)}`;
    if (solos.has(key) || solos.size === SLOTS) return start.call(this, SLOTS * SLOT_SECONDS + tick / TICKS_PER_SECOND);
    start.call(this, solos.size * SLOT_SECONDS);
    solos.set(key, note);
  };

  window.audio = {
    soundCount: () => sounds.length,
    async render() {
      // The match stops here, so that no note is added while the rest are rendered.
      window.requestAnimationFrame = () => 0;
      const heard = [...solos.values()];
      const rendered = await context.startRendering();
      const peaksBetween = (from, to) =>
        [0, 1].map((channel) =>
          rendered
            .getChannelData(channel)
            .subarray(from * RATE, to * RATE)
            .reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
        );
      const notes = heard.map((note, slot) => {
        const [left, right] = peaksBetween(slot * SLOT_SECONDS, (slot + 1) * SLOT_SECONDS);
        return { ...note, left, right };
      });
      return { notes, peak: Math.max(...peaksBetween(0, rendered.duration)) };
    },
  };
}

/** Each frame comes as soon as it can, and claims to be 50 ms after the one before. */
function speedUpFrames() {
  let time = 0;
  window.requestAnimationFrame = (onFrame) => setTimeout(() => onFrame((time += 50)));
}

const SOUND_COUNT = 17;

test.beforeEach(async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await page.addInitScript(speedUpFrames);
  await page.addInitScript(installOfflineAudio);
});

async function inSettings(page, pong, choose) {
  await pong.title();
  await pong.button('Settings').click();
  await choose();
}

/** Plays a match from a link, for so many seconds or to its end, and renders what was heard. */
async function renderMatch(page, pong, query, seconds) {
  await pong.open(query);
  await expect.poll(() => page.evaluate(() => window.audio.soundCount()), { timeout: 20_000 }).toBe(SOUND_COUNT);
  // Resuming after a pause sounds the countdown.
  for (const key of ['Space', 'Escape', 'Escape']) await page.keyboard.press(key);
  await pong.until((view, ticks) => view.status === 'GameOver' || view.tick >= ticks, seconds * 120);
  return page.evaluate(() => window.audio.render());
}

test('at full volume every sound is heard, and no match clips', async ({ page, pong }) => {
  test.setTimeout(180_000);
  await inSettings(page, pong, async () => {
    await page.getByRole('slider').press('End');
    await page.getByRole('radiogroup', { name: 'Eyes-free' }).getByRole('radio', { name: 'On' }).check();
  });
  const heard = new Set();

  for (const [query, seconds] of [
    ['rules=arcade&left=cpu-5&right=human&seed=7', 15],
    ['rules=basic&right=cpu-5&seed=3', 20],
    ['rules=basic&right=human&seed=3', 20],
    ['left=cpu-5&right=cpu-1&arena=pinball&seed=1', 20],
    ['left=cpu-5&right=cpu-5&arena=wormholes&seed=1', 25],
    ['left=cpu-5&right=cpu-5&arena=slipstream&seed=5', 5],
  ]) {
    const { notes, peak } = await renderMatch(page, pong, query, seconds);

    expect(peak, query).toBeLessThan(1);
    for (const { sound, left, right } of notes) {
      expect(Math.max(left, right), `sound ${sound} in ${query}`).toBeGreaterThan(0.03);
      heard.add(sound);
    }
  }

  expect(heard.size).toBe(SOUND_COUNT);
});

test('a hit is louder in the ear on its own side', async ({ page, pong }) => {
  const { notes } = await renderMatch(page, pong, 'left=cpu-5&right=cpu-5&seed=1', 8);

  const onLeft = notes.filter(({ across }) => across < 0.15);
  const onRight = notes.filter(({ across }) => across > 0.85);
  expect(Math.min(onLeft.length, onRight.length)).toBeGreaterThan(0);
  for (const { left, right } of onLeft) expect(left).toBeGreaterThan(2 * right);
  for (const { left, right } of onRight) expect(right).toBeGreaterThan(2 * left);
});

for (const [setting, choose] of Object.entries({
  muted: (page) => page.getByRole('radio', { name: 'Muted' }).check(),
  'at volume 0': (page) => page.getByRole('slider').press('Home'),
})) {
  test(`${setting}, every sample is silent`, async ({ page, pong }) => {
    await inSettings(page, pong, () => choose(page));

    const { peak } = await renderMatch(page, pong, 'left=cpu-5&right=cpu-5&seed=1', 5);

    expect(peak).toBe(0);
  });
}
