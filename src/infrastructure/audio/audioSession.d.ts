/** The W3C Audio Session API, which Safari has and TypeScript does not yet describe. */
interface Navigator {
  readonly audioSession?: { type: 'ambient' | 'playback' };
}
