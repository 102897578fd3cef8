import { EyesFreeGuide } from '../../../src/application/sound/EyesFreeGuide.ts';
import { MatchSounds } from '../../../src/application/sound/MatchSounds.ts';
import { Random } from '../../../src/domain/chance/Random.ts';
import { Key } from '../../../src/domain/keyboard/Key.ts';
import { aTable } from '../../support/aTable.ts';

function notesOf(setup, seconds) {
  const table = aTable();
  const notes = [];
  new MatchSounds(table.host, { play: (note) => notes.push(note) }, table.settings, table.display);
  table.playing({ left: 'cpu-5', right: 'cpu-5', ...setup }).wait(seconds);
  return notes;
}

describe('the sounds of a match', () => {
  it('come from the side of the hit, and rise with the rally', () => {
    const hits = notesOf({}, 12)
      .filter(({ sound }) => sound === 'hit')
      .slice(0, 4);

    expect(hits.map(({ pitch }) => pitch)).toEqual([0, 2, 2, 4]);
    expect(Math.abs(hits[0].pan)).toBeGreaterThan(0.5);
    expect(hits[1].pan).toBe(-hits[0].pan);
  });

  it('are the cabinet’s three under arcade rules', () => {
    const sounds = notesOf({ rules: 'arcade', left: 'cpu-1' }, 60).map(({ sound }) => sound);

    expect(new Set(sounds)).toEqual(new Set(['cabinetHit', 'cabinetBounce', 'cabinetPoint']));
  });
});

describe('eyes-free play', () => {
  /**
   * A listener who knows only what the speaker plays: 200 ms late, and up to a semitone out.
   * On each pulse it presses a key for longer the farther the pitch is from the middle.
   */
  function playByEar(seed, isEyesFree) {
    const table = aTable({ seed });
    const random = new Random(seed);
    const onTheWay = [];
    let now = 0;
    let releaseAt = 0;
    const hear = ({ pitch }) => onTheWay.push({ heardAt: now + 200, pitch: pitch + 2 * random.next() - 1 });
    new EyesFreeGuide(table.host, { play: hear }, table.settings);
    table.settings.set({ isEyesFree });
    table.playing({ right: 'cpu-1' });

    for (; table.screens.current === 'match'; now += 25) {
      while (onTheWay[0]?.heardAt <= now) {
        const { pitch } = onTheWay.shift();
        table.letGo(pitch > 0 ? Key.S : Key.W);
        table.hold(pitch > 0 ? Key.W : Key.S);
        releaseAt = now + pitch * pitch * 0.7;
      }
      if (now >= releaseAt) for (const key of [Key.W, Key.S]) table.letGo(key);
      table.frame(25);
    }
    return table.host.match.game.scoreBoard.winner();
  }

  it('carries enough to beat the easiest CPU', () => {
    expect([1, 2, 3].map((seed) => playByEar(seed, true))).toEqual(['left', 'left', 'left']);
    expect(playByEar(1, false)).toBe('right');
  });

  it('pulses faster as the ball nears', () => {
    const table = aTable({ seed: 6 });
    const ticks = [];
    new EyesFreeGuide(table.host, { play: () => ticks.push(table.host.match.game.tick) }, table.settings);
    table.settings.set({ isEyesFree: true });

    table.playing().wait(1.9);

    const gaps = ticks.slice(1).map((tick, index) => tick - ticks[index]);
    expect(gaps).toEqual(gaps.toSorted((a, b) => b - a));
    expect(gaps.at(-1)).toBeLessThan(gaps[0] / 1.8);
  });
});
