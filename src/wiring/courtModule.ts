import { ContainerModule } from 'inversify';
import { Renderer } from '../application/court/Renderer.ts';
import { Stage } from '../infrastructure/browser/Stage.ts';
import { bootPhaser, Scene } from '../infrastructure/phaser/bootPhaser.ts';
import { PhaserKeyboard } from '../infrastructure/phaser/PhaserKeyboard.ts';
import { PhaserRenderer } from '../infrastructure/phaser/PhaserRenderer.ts';
import { CourtPresenter } from '../presentation/court/CourtPresenter.ts';
import { CourtListener } from './listeners.ts';

/** Phaser and everything that needs it, loaded behind the title screen. */
export const courtModule = new ContainerModule(({ bind }) => {
  bind(Scene).toResolvedValue(bootPhaser, [Stage]);
  bind(Renderer).to(PhaserRenderer);
  for (const listener of [PhaserKeyboard, CourtPresenter]) bind(CourtListener).to(listener);
});
