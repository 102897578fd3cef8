import { CANVAS, Game, Scene } from 'phaser';

/** The one scene, which starts empty. */
export class CourtScene extends Scene {
  constructor(private readonly onCreated: (scene: CourtScene) => void) {
    super();
  }

  create(): void {
    this.onCreated(this);
  }
}

/** Starts Phaser with its loop stopped: the game decides when a frame is drawn. */
export async function bootPhaser(stage: HTMLElement): Promise<CourtScene> {
  const scene = await new Promise<CourtScene>((resolve) => {
    new Game({
      // Every browser has a 2D canvas, a court needs no more, and it starts sooner than WebGL.
      type: CANVAS,
      transparent: true,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { mouse: false, touch: false, windowEvents: false },
      // With no parent, Phaser neither attaches the canvas nor polls the page's layout.
      parent: null,
      scene: new CourtScene(resolve),
    });
  });

  // Phaser starts its loop just after it creates the scene, and so before this runs.
  scene.game.loop.stop();
  scene.game.canvas.ariaHidden = 'true';
  stage.append(scene.game.canvas);
  return scene;
}
