import type { CourtLayout } from '../../application/court/CourtLayout.ts';
import type { Texture } from '../../application/court/Renderer.ts';
import type { Match } from '../../application/match/Match.ts';
import type { Tint } from '../effects/Effect.ts';
import type { EffectWorld } from '../effects/EffectWorld.ts';
import type { Theme } from '../page/themes.ts';

/** All that the painters need for one frame. */
export interface Scene {
  readonly match: Match;
  readonly layout: CourtLayout;
  readonly theme: Theme;
  readonly effects: EffectWorld;
  readonly isMotionReduced: boolean;
  readonly glowOf: (tint: Tint) => Texture | undefined;
}
