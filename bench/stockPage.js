// The baseline: all of Phaser with its default settings, moving three rectangles.
import { Game } from 'phaser';

new Game({
  width: 1280,
  height: 720,
  scene: {
    create() {
      this.paddles = [50, 1230].map((x) => this.add.rectangle(x, 360, 20, 120, 0xffffff));
      this.ball = this.add.rectangle(640, 360, 20, 20, 0xffffff);
      window.pong = { view: () => ({}) };
    },
    update(time) {
      this.ball.setPosition(640 + 560 * Math.sin(time / 600), 360 + 300 * Math.sin(time / 450));
      for (const paddle of this.paddles) paddle.y = this.ball.y;
    },
  },
});
