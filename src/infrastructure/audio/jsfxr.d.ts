declare module 'jsfxr' {
  export const jsfxr: {
    Params: new () => object;
    SoundEffect: new (parameters: object) => { getRawBuffer(): { normalized: number[] } };
    waveforms: Record<'SQUARE' | 'SAWTOOTH' | 'SINE', number>;
  };
}
