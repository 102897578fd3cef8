import { createRequire } from 'node:module';
import path from 'node:path';
import { normalizePath, type Plugin } from 'vite';

// Stock Phaser is 410 kB gzip, twice the budget for the whole game. This plugin builds `phaser` from
// the few source modules that a court needs. Phaser's types still promise everything, and a missing
// part fails only when it runs, which is why the browser tests play the production build.

const SOURCE = normalizePath(path.join(createRequire(import.meta.url).resolve('phaser/package.json'), '../src/'));
const ENTRY = '\0phaser';

/** What `import { ... } from 'phaser'` offers. The bare imports register scene plugins. */
const ENTRY_CODE = `
  import '${SOURCE}events/EventEmitter.js';
  import '${SOURCE}cameras/2d/CameraManager.js';
  import '${SOURCE}gameobjects/DisplayList.js';
  import '${SOURCE}gameobjects/GameObjectFactory.js';
  import constants from '${SOURCE}const.js';
  import Graphics from '${SOURCE}gameobjects/graphics/Graphics.js';
  import Image from '${SOURCE}gameobjects/image/Image.js';
  export { default as Game } from '${SOURCE}core/Game.js';
  export { default as Scene } from '${SOURCE}scene/Scene.js';
  export const CANVAS = constants.CANVAS;
  export const GameObjects = { Graphics, Image };
`;

/** Phaser's own build replaces each `typeof FLAG` with a boolean. All but this one are off. */
const FLAGS = /typeof (CANVAS_RENDERER|WEBGL_RENDERER|WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_CAMERA3D|PLUGIN_FBINSTANT)/g;
const FLAG_ON = 'CANVAS_RENDERER';

/** Serves as an object, a constructor and the right side of `instanceof`. */
const NOTHING = 'function () {}';

/** Modules that the core imports but a court never uses, and what stands in for each. */
const STAND_INS: readonly (readonly [module: RegExp, standIn: string])[] = [
  [/^renderer\/(webgl|snapshot)\//, NOTHING],
  [/WebGLRenderer\.js$/, NOTHING],
  [/^sound\//, NOTHING],
  [/^animations\/AnimationManager/, NOTHING],
  [/^cache\/CacheManager/, NOTHING],
  [/^textures\/DynamicTexture\.js/, NOTHING],
  [/^textures\/parsers\/(?!index|Image|Canvas)/, NOTHING],
  [/^gameobjects\/tilesprite\/TileSprite\.js/, 'function () { this.setOrigin = () => this; }'],
  [/^gameobjects\/components\/FilterList/, NOTHING],
  [
    /^gameobjects\/components\/(Filters|PathFollower|RenderNodes|RenderSteps|Lighting|StencilModifier)\.js/,
    '{ initRenderNodes() {}, addRenderStep() {} }',
  ],
  [/^gameobjects\/components\/(GetBounds|Mask)\.js/, '{}'],
  [/^input\/(mouse\/MouseManager|touch\/TouchManager|Pointer\.js|keyboard\/keys\/)/, NOTHING],
  [
    /^cameras\/2d\/effects\/(?!index)/,
    'function () { this.update = this.reset = this.preRender = this.postRenderCanvas = () => {}; }',
  ],
  [/^geom\/(ellipse|line|triangle|circle)\/|^geom\/rectangle\/(GetPoints?|Random)\.js/, NOTHING],
  [/^utils\/array\/(?!index|Add\.js|Remove\.js|SpliceOne|StableSort)/, NOTHING],
  [/^core\/DebugHeader|^dom\/CreateDOMContainer|^data\/DataManager\.js/, NOTHING],
  // The only colours that Phaser parses are backgrounds, and those are clear.
  [/^display\/color\/(ValueToColor|Color)\.js/, 'function () { return { alpha: 0 }; }'],
  [/^math\/index/, '{ RandomDataGenerator: function () {} }'],
  // Probing for features opens a WebGL context, which alone can take longer than the rest of the boot.
  [/^device\/Features/, '{ canvas: true }'],
  [/^device\/(Audio|Video|CanvasFeatures|Fullscreen|OS|Browser|Input)/, NOTHING],
];

export function phaserSubset(): Plugin {
  return {
    name: 'phaser-subset',
    // The dev server cannot serve Phaser's CommonJS sources, and has no budget.
    apply: 'build',
    enforce: 'pre',

    resolveId: (id) => (id === 'phaser' ? ENTRY : undefined),

    load(id) {
      if (id === ENTRY) return ENTRY_CODE;
      if (!id.startsWith(SOURCE)) return undefined;
      const standIn = STAND_INS.find(([module]) => module.test(id.slice(SOURCE.length)));
      return standIn && `module.exports = ${standIn[1]};`;
    },

    transform: (code, id) =>
      id.startsWith(SOURCE) ? code.replace(FLAGS, (_, flag) => String(flag === FLAG_ON)) : undefined,
  };
}
