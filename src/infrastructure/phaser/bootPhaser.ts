import { CANVAS, Game, Scene } from 'phaser';

export { Scene };

/** Starts Phaser with one empty scene and its loop stopped: the game decides when a frame is drawn. */
export function bootPhaser(stage: HTMLElement): Promise<Scene> {
  return new Promise((resolve) => {
    const game: Game = new Game({
      // Every browser has a 2D canvas, a court needs no more, and it starts sooner than WebGL.
      type: CANVAS,
      transparent: true,
      banner: false,
      autoFocus: false,
      audio: { noAudio: true },
      input: { mouse: false, touch: false, windowEvents: false },
      // With no parent, Phaser neither attaches the canvas nor polls the page's layout.
      parent: null,
      scene: {
        create(this: Scene) {
          game.canvas.ariaHidden = 'true';
          stage.append(game.canvas);
          // Phaser starts its loop once this callback has returned.
          queueMicrotask(() => {
            game.loop.stop();
            resolve(this);
          });
        },
      },
    });
  });
}
