import { jsfxr } from 'jsfxr';

const SAMPLE_RATE = 44_100;

export interface Tone {
  readonly wave: 'SQUARE' | 'SAWTOOTH' | 'SINE';
  readonly hz: number;
  /** In seconds: when it starts, how long it holds, and how long it then takes to fade. */
  readonly at?: number;
  readonly hold: number;
  readonly fade: number;
  /** sfxr's sliders: a louder start from 0 to 1, and a bend in pitch from -1 to 1. */
  readonly punch?: number;
  readonly slide?: number;
  readonly gain: number;
}

/** A few milliseconds, so that a tone does not start with a click. */
const ATTACK = 0.002;

/** Mixes tones into one sound. */
export function synthesise(tones: readonly Tone[]): AudioBuffer {
  const parts = tones.map(render);
  const buffer = new AudioBuffer({ length: Math.max(...parts.map((part) => part.length)), sampleRate: SAMPLE_RATE });
  const mix = buffer.getChannelData(0);
  for (const part of parts) part.forEach((sample, index) => (mix[index]! += sample));
  return buffer;
}

/** sfxr takes slider positions, so these formulas invert its curves. */
function render({ wave, hz, at = 0, hold, fade, punch = 0, slide = 0, gain }: Tone): number[] {
  const sliderFor = (seconds: number): number => Math.sqrt((seconds * SAMPLE_RATE) / 100_000);
  const parameters = Object.assign(new jsfxr.Params(), {
    wave_type: jsfxr.waveforms[wave],
    p_base_freq: Math.sqrt((hz * 100) / (8 * SAMPLE_RATE) - 0.001),
    p_freq_ramp: slide,
    p_env_attack: sliderFor(ATTACK),
    p_env_sustain: sliderFor(hold),
    p_env_decay: sliderFor(fade),
    p_env_punch: punch,
    // Its flanger, even when off, adds the signal to itself.
    sound_vol: Math.log(1 + gain / 2),
  });
  const silence = Array<number>(Math.round(at * SAMPLE_RATE)).fill(0);
  return [...silence, ...new jsfxr.SoundEffect(parameters).getRawBuffer().normalized];
}
