import { MatchSounds } from '../../../src/presentation/sound/MatchSounds.ts';
import { anApp } from '../../support/anApp.ts';

function aHall() {
  const app = anApp();
  const notes = [];
  const sounds = new MatchSounds(
    app.events,
    app.current,
    { play: (note) => notes.push(note) },
    app.settings,
    app.display,
  );
  return { ...app, notes, sounds, names: () => notes.map(({ sound }) => sound) };
}

function notesOf(setup, seconds) {
  const hall = aHall();
  hall.playing({ left: 'cpu-5', right: 'cpu-5', ...setup }).wait(seconds);
  return hall.notes;
}

function noteFor(event, { theme = 'modern', ...setup } = {}) {
  const { sounds, notes, settings, playing } = aHall();
  settings.set({ theme });
  sounds.onEvent(event, playing(setup).current.match);
  return notes[0];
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

  it('are the 1972 machine’s three under arcade rules', () => {
    const sounds = notesOf({ rules: 'arcade', left: 'cpu-1' }, 60).map(({ sound }) => sound);

    expect(new Set(sounds)).toEqual(new Set(['arcadeHit', 'arcadeBounce', 'arcadePoint']));
  });

  it.each([
    [{ type: 'serve' }, { sound: 'serve' }],
    [
      { type: 'hit', rally: 99 },
      { sound: 'hit', pitch: 24 },
    ],
    [
      { type: 'bounce', at: { x: 480, y: 0 } },
      { sound: 'bounce', pitch: 0, pan: 0.7 },
    ],
    [{ type: 'glance' }, { sound: 'bounce', pitch: 0 }],
    [{ type: 'score', scorer: 'left' }, { sound: 'pointWon' }],
    [{ type: 'score', scorer: 'right' }, { sound: 'pointLost' }],
    [{ type: 'gameOver', winner: 'left' }, { sound: 'matchWon' }],
    ...['bump', 'boost', 'portal', 'collect'].map((type) => [{ type }, { sound: type }]),
    [{ type: 'spawn' }, { sound: 'collect', pitch: 7, volume: 0.35 }],
    [{ type: 'use', power: 'smash' }, { sound: 'boost' }],
    [{ type: 'use', power: 'shield' }, { sound: 'bump' }],
    [{ type: 'expire' }, { sound: 'collect', pitch: -12, volume: 0.5 }],
  ])('for %j are %j', (event, note) => {
    expect(noteFor(event)).toEqual({ pan: 0, ...note });
  });

  it('are the winner’s sounds, between two people', () => {
    expect(noteFor({ type: 'score', scorer: 'right' }, { right: 'human' }).sound).toBe('pointWon');
  });

  it('are the same in the 1972 theme, whatever the rules', () => {
    const sounds = ['glance', 'score', 'serve'].map((type) => noteFor({ type }, { theme: '1972' })?.sound);

    expect(sounds).toEqual(['arcadeBounce', 'arcadePoint', undefined]);
  });

  it('end on the result, with no sound for the last point', () => {
    const sounds = notesOf({ left: 'human', rules: 'basic', target: 3 }, 60).map(({ sound }) => sound);

    expect(sounds.filter((sound) => sound.endsWith('Lost'))).toEqual(['pointLost', 'pointLost', 'matchLost']);
  });

  it('count a match in with three beats', () => {
    const { local, router, playing, wait, names } = aHall();
    playing().local.pause();

    local.resume();
    wait(1.6);
    router.reset();

    expect(names()).toEqual(['count', 'count', 'count']);
  });
});

it('a new volume is heard as it is chosen, and no other setting is', () => {
  const { settings, names } = aHall();

  for (const choice of [{ pace: 0.5 }, { volume: 20 }, { pace: 1 }]) settings.set(choice);

  expect(names()).toEqual(['hit']);
});
