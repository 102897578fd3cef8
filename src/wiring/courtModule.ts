import { ContainerModule } from 'inversify';
import { RecordsService } from '../application/career/RecordsService.ts';
import { Display } from '../application/display/Display.ts';
import { Renderer } from '../application/display/Renderer.ts';
import { ResourceCache } from '../application/display/ResourceCache.ts';
import { HumanControls } from '../application/input/HumanControls.ts';
import { InputSystem } from '../application/input/InputSystem.ts';
import { FeatureLoader } from '../application/navigation/FeatureLoader.ts';
import { Router } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { ReplaySaveQueue } from '../application/replay/ReplaySaveQueue.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { FrameScheduler } from '../application/session/FrameScheduler.ts';
import { LocalSession } from '../application/session/LocalSession.ts';
import { MatchEvents } from '../application/session/MatchEvents.ts';
import { SeedSource } from '../application/session/SeedSource.ts';
import { SessionLoop } from '../application/session/SessionLoop.ts';
import { Settings } from '../application/settings/Settings.ts';
import { ArenaCatalog } from '../application/setup/ArenaCatalog.ts';
import { RecordsRepository } from '../domain/career/index.ts';
import { AnimationFrames } from '../infrastructure/browser/AnimationFrames.ts';
import { CanvasHost } from '../infrastructure/browser/CanvasHost.ts';
import { PointerDevice } from '../infrastructure/browser/PointerDevice.ts';
import { RandomSeeds } from '../infrastructure/browser/RandomSeeds.ts';
import { WakeLock } from '../infrastructure/browser/WakeLock.ts';
import { bootPhaser, CourtScene } from '../infrastructure/phaser/bootPhaser.ts';
import { PhaserRenderer } from '../infrastructure/phaser/PhaserRenderer.ts';
import { recordsFormat } from '../infrastructure/storage/formats/recordsFormat.ts';
import { TransactionalStore } from '../infrastructure/storage/KeyValueStore.ts';
import { CourtPresenter } from '../presentation/court/CourtPresenter.ts';
import { EffectWorld } from '../presentation/effects/EffectWorld.ts';
import { MatchScreen } from '../presentation/game/MatchScreen.tsx';
import { ScoreOverlay } from '../presentation/game/ScoreOverlay.tsx';
import { GameOverScreen } from '../presentation/menus/GameOverScreen.tsx';
import { PauseScreen } from '../presentation/menus/PauseScreen.tsx';
import { Announcer } from '../presentation/page/Announcer.ts';
import { PlayHints } from '../presentation/page/PlayHints.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { EagerService } from './EagerService.ts';
import { bindPlain, jsonRepository } from './factories.ts';

export { inputModule } from './inputModule.ts';

/** Phaser, the local session and its screens, loaded while the title screen is showing. */
export const courtModule = new ContainerModule(({ bind }) => {
  bind(FrameScheduler).to(AnimationFrames);
  bind(SeedSource).to(RandomSeeds);
  bindPlain(bind, PointerDevice, [InputSystem, CurrentSession, Display]);
  bindPlain(bind, HumanControls, [InputSystem, Settings, Display]);
  bindPlain(bind, MatchEvents, [CurrentSession]);
  bindPlain(bind, SessionLoop, [CurrentSession, MatchEvents, FrameScheduler, HumanControls]);
  bindPlain(bind, LocalSession, [CurrentSession, Router, HumanControls, Settings, SeedSource, ArenaCatalog]);

  bind(CourtScene).toResolvedValue(bootPhaser, [CanvasHost]);
  bind(Renderer).to(PhaserRenderer);
  bindPlain(bind, ResourceCache, []);
  bindPlain(bind, EffectWorld, []);
  bind(CourtPresenter).toSelf();
  bind(EagerService).toService(CourtPresenter);

  bind(RecordsRepository).toResolvedValue(jsonRepository(recordsFormat), [TransactionalStore, Notices]);
  bindPlain(bind, RecordsService, [RecordsRepository, Notices, LocalSession]);
  bind(PlayHints).toSelf();
  for (const screen of [MatchScreen, PauseScreen, GameOverScreen]) bind(Screen).to(screen);
  bindPlain(bind, ReplaySaveQueue, [LocalSession, FeatureLoader]);
  bind(EagerService).toService(ReplaySaveQueue);
  for (const listener of [ScoreOverlay, Announcer, WakeLock]) bind(EagerService).to(listener);
});
