import { effect } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import { ResourceCache, type Resource } from '../../application/display/ResourceCache.ts';
import { Settings } from '../../application/settings/Settings.ts';
import type { Note, Speaker } from '../../application/sound/Speaker.ts';
import { SOUND_TONES } from './soundTones.ts';
import { synthesise, type Tone } from './synthesise.ts';

/** A running audio context keeps the sound hardware awake, so it is suspended after this much silence. */
const SILENCE_MS = 15_000;

@injectable()
export class WebAudioSpeaker implements Speaker {
  readonly #sounds = new Map(Object.entries(SOUND_TONES).map(([sound, tones]) => [sound, resourceOf(tones)]));
  #context: AudioContext | undefined;
  #silenceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    @inject(ResourceCache) private readonly resources: ResourceCache,
    @inject(Settings) private readonly settings: Settings,
  ) {
    if (!('AudioContext' in window)) return;
    effect(() => this.#chooseAudioSession());
    void resources.preload([...this.#sounds.values()]);
    // Browsers allow sound to start, or to come back after a phone call, only from a gesture.
    for (const gesture of ['keydown', 'pointerup', 'touchend']) addEventListener(gesture, () => this.#resumeContext());
    if (navigator.userActivation?.hasBeenActive) this.#resumeContext();
  }

  play({ sound, pitch = 0, pan = 0, volume = 1 }: Note): void {
    const buffer = this.resources.get(this.#sounds.get(sound)!);
    if (!buffer || this.settings.value.isMuted) return;

    // A gamepad press is not a user gesture, but an earlier gesture may still count. Notes are never queued for later.
    const context = this.#resumeContext();
    if (context.state !== 'running') return;

    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: 2 ** (pitch / 12) });
    // Squared, because equal steps of gain do not sound equal.
    const gain = new GainNode(context, { gain: volume * (this.settings.value.volume / 100) ** 2 });
    source.connect(gain).connect(new StereoPannerNode(context, { pan })).connect(context.destination);
    source.start();
  }

  /**
   * On an iPhone, 'ambient' sound mixes with the player's music and obeys the silent switch.
   * 'playback' is heard in spite of the switch but stops the music, so only eyes-free play asks for it.
   */
  #chooseAudioSession(): void {
    const { value } = this.settings;
    const isSoundNeeded = value.isEyesFree && !value.isMuted && value.volume > 0;
    if (navigator.audioSession) navigator.audioSession.type = isSoundNeeded ? 'playback' : 'ambient';
  }

  #resumeContext(): AudioContext {
    const context = (this.#context ??= new AudioContext());
    // It rejects when there is no sound device, and play goes on in silence.
    if (context.state !== 'running') context.resume().catch(() => undefined);
    clearTimeout(this.#silenceTimer);
    this.#silenceTimer = setTimeout(() => void context.suspend().catch(() => undefined), SILENCE_MS);
    return context;
  }
}

function resourceOf(tones: readonly Tone[]): Resource<AudioBuffer> {
  // One sound for each task, so that frames can run in between.
  return { create: () => new Promise((resolve) => setTimeout(resolve)).then(() => synthesise(tones)) };
}
