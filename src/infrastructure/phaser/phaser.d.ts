// The subset of Phaser that build/patches/phaser.ts builds. tsconfig.json puts these types in place of Phaser's own,
// which offer parts that are not in the bundle. A browser test checks that the subset has every member.

export const CANVAS: number;

interface GameConfig {
  type: typeof CANVAS;
  transparent: true;
  banner: false;
  autoFocus: boolean;
  audio: { noAudio: true };
  input: { mouse: false; touch: false; windowEvents: false };
  parent: null;
  scene: Scene;
}

export class Game {
  constructor(config: GameConfig);
  readonly canvas: HTMLCanvasElement;
  readonly loop: { stop(): void };
  readonly scale: { resize(width: number, height: number): void };
  readonly input: {
    readonly events: { on(event: 'process', listener: () => void): void };
    readonly keyboard: { readonly queue: KeyboardEvent[] };
  };
  step(time: number, delta: number): void;
}

export class Scene {
  readonly game: Game;
  readonly add: { existing<T extends GameObjects.Graphics | GameObjects.Image>(child: T): T };
  readonly cameras: { readonly main: SceneCamera };
  readonly textures: {
    createCanvas(key: string, width: number, height: number): CanvasTexture | null;
    remove(key: string): void;
  };
}

interface SceneCamera {
  setZoom(zoom: number): this;
  setRotation(radians: number): this;
  centerOn(x: number, y: number): this;
}

interface CanvasTexture {
  putData(pixels: ImageData, x: number, y: number): this;
  setFilter(mode: number): void;
}

export namespace GameObjects {
  class Graphics {
    constructor(scene: Scene);
    setDepth(depth: number): this;
    clear(): this;
    fillStyle(colour: number, alpha: number): this;
    lineStyle(width: number, colour: number, alpha: number): this;
    fillLinearGradient(x0: number, y0: number, x1: number, y1: number, stops: { color: number; alpha: number }[]): this;
    fillRect(x: number, y: number, width: number, height: number): this;
    strokeCircle(x: number, y: number, radius: number): this;
    beginPath(): this;
    moveTo(x: number, y: number): this;
    lineTo(x: number, y: number): this;
    arc(x: number, y: number, radius: number, startAngle: number, endAngle: number): this;
    closePath(): this;
    fillPath(): this;
    strokePath(): this;
  }

  class Image {
    constructor(scene: Scene, x: number, y: number, textureKey: string);
    readonly texture: { readonly key: string };
    setDepth(depth: number): this;
    setTexture(key: string): this;
    setPosition(x: number, y: number): this;
    setDisplaySize(width: number, height: number): this;
    setAlpha(alpha: number): this;
    setVisible(isVisible: boolean): this;
  }
}
