import { computed } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import { layoutOf } from '../../application/display/CourtLayout.ts';
import { Display } from '../../application/display/Display.ts';
import { Renderer, type Layers } from '../../application/display/Renderer.ts';
import { ResourceCache } from '../../application/display/ResourceCache.ts';
import type { Match } from '../../application/game/Match.ts';
import type { RenderFrame } from '../../application/game/RenderFrame.ts';
import { CurrentSession } from '../../application/session/CurrentSession.ts';
import { FrameScheduler } from '../../application/session/FrameScheduler.ts';
import { MatchEvents, type MatchListener } from '../../application/session/MatchEvents.ts';
import { SessionLoop } from '../../application/session/SessionLoop.ts';
import { Settings } from '../../application/settings/Settings.ts';
import { arenaOf } from '../../domain/arena/index.ts';
import { Status, type GameEvent } from '../../domain/game/index.ts';
import { Signal } from '../../domain/shared/index.ts';
import { EffectWorld } from '../effects/EffectWorld.ts';
import { spawnEffects } from '../effects/spawnEffects.ts';
import { themes, type Theme } from '../styles/themes.ts';
import { GlowTextures } from './GlowTextures.ts';
import { paintArena } from './paintArena.ts';
import type { PaintContext } from './PaintContext.ts';
import { paintEffects } from './paintEffects.ts';
import { paintPaddlesAndBall } from './paintPaddlesAndBall.ts';
import { paintPowerUps } from './paintPowerUps.ts';
import { paintWallsAndNet } from './paintWallsAndNet.ts';

/** Limits how far effects advance after a long frame. */
const MAX_STEP_MS = 100;

/** Draws the court through the Renderer, only in frames where something has changed. */
@injectable()
export class CourtPresenter implements MatchListener {
  /** Emitted after the court is painted, so that a feature can draw over it. */
  readonly painted = new Signal<[layers: Layers, context: PaintContext]>();
  readonly #glows: GlowTextures;
  #theme!: Theme;
  #drawnFrame: RenderFrame | undefined;

  constructor(
    @inject(CurrentSession) private readonly current: CurrentSession,
    @inject(MatchEvents) events: MatchEvents,
    @inject(SessionLoop) loop: SessionLoop,
    @inject(Renderer) private readonly renderer: Renderer,
    @inject(Display) private readonly display: Display,
    @inject(Settings) private readonly settings: Settings,
    @inject(FrameScheduler) private readonly frames: FrameScheduler,
    @inject(EffectWorld) private readonly effects: EffectWorld,
    @inject(ResourceCache) resources: ResourceCache,
  ) {
    this.#glows = new GlowTextures(resources);
    computed(() => [settings.value.theme, settings.isMotionReduced]).subscribe(() => this.#applySettings());
    computed(() => [display.size, display.pixelRatio]).subscribe(() => this.draw());
    computed(() => current.match).subscribe(() => effects.clear());
    renderer.lost.connect(() => current.interrupt());
    renderer.restored.connect(() => this.draw());
    loop.frameEnded.connect((deltaMs) => this.#runFrame(deltaMs));
    events.addListener(this);
  }

  onEvent(event: GameEvent, { game }: Match): void {
    if (this.settings.isMotionReduced) this.effects.cutTrail();
    else spawnEffects(this.effects, event, game);
  }

  #applySettings(): void {
    const theme = themes[this.settings.value.theme];
    if (this.settings.isMotionReduced) this.effects.clear();
    if (theme === this.#theme) return;
    this.#theme = theme;
    void this.#glows.useTheme(theme).then(() => this.draw());
  }

  /** Effects freeze while a match is paused, and run to their end after it finishes. */
  #runFrame(deltaMs: number): void {
    const { match } = this.current;
    const isFading = match?.game.status === Status.GameOver && !this.effects.isEmpty;
    if (match?.frame === this.#drawnFrame && !isFading) return;

    const seconds = (Math.min(deltaMs, MAX_STEP_MS) * this.settings.value.pace) / 1000;
    if (match) this.effects.update(isFading ? seconds : seconds * match.pace, match);
    this.draw();
    if (isFading) this.frames.request();
  }

  draw(): void {
    const { match } = this.current;
    this.#drawnFrame = match?.frame;
    if (!match) return this.renderer.draw({ scale: 1, quarterTurns: 0, centre: { x: 0, y: 0 } }, () => undefined);

    const layout = layoutOf(match, this.display);
    const context: PaintContext = {
      match,
      layout,
      theme: this.#theme,
      effects: this.effects,
      isMotionReduced: this.settings.isMotionReduced,
      glowOf: (tint) => this.#glows.get(tint),
    };
    const camera = { scale: layout.scale, quarterTurns: layout.quarterTurns, centre: this.effects.shakeOffset() };
    this.renderer.draw(camera, (layers) => {
      paintWallsAndNet(layers, context);
      const plan = arenaOf(match.game)?.plan;
      if (plan) {
        paintArena(layers, context, plan);
        paintPowerUps(layers, context, plan.pickups);
      }
      paintPaddlesAndBall(layers, context);
      paintEffects(layers, context);
      this.painted.emit(layers, context);
    });
  }
}
