import type { CourtLayout } from '../../application/display/CourtLayout.ts';
import type { Texture } from '../../application/display/Renderer.ts';
import type { Match } from '../../application/game/Match.ts';
import type { Tint } from '../effects/Effect.ts';
import type { EffectWorld } from '../effects/EffectWorld.ts';
import type { Theme } from '../styles/themes.ts';

/** All that the painters need for one frame. */
export interface PaintContext {
  readonly match: Match;
  readonly layout: CourtLayout;
  readonly theme: Theme;
  readonly effects: EffectWorld;
  readonly isMotionReduced: boolean;
  readonly glowOf: (tint: Tint) => Texture | undefined;
}
