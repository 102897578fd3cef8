import type { Sound } from '../../application/sound/Speaker.ts';
import type { Tone } from './synthesise.ts';

// The modern sounds are all in the key of C, so they stay in tune as the pitch rises during a rally.
const G3 = 196;
const C4 = 261.6;
const E4 = 329.6;
const G4 = 392;
const C5 = 523.3;
const E5 = 659.3;
const G5 = 784;
const C6 = 1046.5;

/** A sawtooth at sfxr's default duty is a triangle wave, which sounds soft. */
const chime = (hz: number, at: number, fade = 0.2): Tone => ({
  wave: 'SAWTOOTH',
  hz,
  at,
  hold: 0.03,
  fade,
  gain: 0.24,
});
const arcadeBeep = (hz: number, hold: number): Tone[] => [{ wave: 'SQUARE', hz, hold, fade: 0.002, gain: 0.6 }];

export const SOUND_TONES: Readonly<Record<Sound, readonly Tone[]>> = {
  count: [chime(G4, 0, 0.07)],
  serve: [{ wave: 'SINE', hz: G4, hold: 0.02, fade: 0.09, slide: 0.2, gain: 0.22 }],
  hit: [
    { wave: 'SAWTOOTH', hz: C4, hold: 0.02, fade: 0.13, punch: 0.4, gain: 0.34 },
    { wave: 'SQUARE', hz: C5, hold: 0.004, fade: 0.03, gain: 0.14 },
  ],
  bounce: [{ wave: 'SAWTOOTH', hz: G3, hold: 0.012, fade: 0.07, punch: 0.3, gain: 0.3 }],
  bump: [{ wave: 'SQUARE', hz: G4, hold: 0.015, fade: 0.11, punch: 0.5, slide: 0.15, gain: 0.2 }],
  boost: [{ wave: 'SAWTOOTH', hz: C4, hold: 0.05, fade: 0.16, slide: 0.35, gain: 0.24 }],
  portal: [
    { wave: 'SINE', hz: G5, hold: 0.04, fade: 0.1, slide: -0.35, gain: 0.24 },
    { wave: 'SINE', hz: C4, at: 0.08, hold: 0.04, fade: 0.1, slide: 0.35, gain: 0.24 },
  ],
  collect: [chime(E5, 0, 0.08), chime(G5, 0.05, 0.08), chime(C6, 0.1)],
  pointWon: [chime(C5, 0), chime(G5, 0.08, 0.3)],
  pointLost: [chime(E4, 0), { ...chime(G3, 0.09, 0.34), slide: -0.1 }],
  matchWon: [chime(C5, 0), chime(E5, 0.11), chime(G5, 0.22), chime(C6, 0.36, 0.7), chime(C5, 0.36, 0.7)],
  matchLost: [chime(G4, 0), chime(E4, 0.17), chime(C4, 0.34), chime(G3, 0.54, 0.6)],
  arcadeHit: arcadeBeep(491, 0.016),
  arcadeBounce: arcadeBeep(246, 0.016),
  arcadePoint: arcadeBeep(246, 0.24),
  guide: [{ wave: 'SINE', hz: E5, hold: 0.035, fade: 0.02, gain: 0.24 }],
  guideLevel: [{ wave: 'SQUARE', hz: E5, hold: 0.035, fade: 0.02, gain: 0.4 }],
};
