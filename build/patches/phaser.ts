import type { Patch } from './patchLibrary.ts';

// Stock Phaser is 410 kB gzip, three times the budget for the whole game. These patches build `phaser` from the few
// source modules that the court needs. src/infrastructure/phaser/phaser.d.ts describes what is left.

/** What `import { ... } from 'phaser'` offers. The bare imports register scene plugins. */
const ENTRY = `
  import '../src/events/EventEmitter.js';
  import '../src/cameras/2d/CameraManager.js';
  import '../src/gameobjects/DisplayList.js';
  import '../src/gameobjects/GameObjectFactory.js';
  import constants from '../src/const.js';
  import Graphics from '../src/gameobjects/graphics/Graphics.js';
  import Image from '../src/gameobjects/image/Image.js';
  export { default as Game } from '../src/core/Game.js';
  export { default as Scene } from '../src/scene/Scene.js';
  export const CANVAS = constants.CANVAS;
  export const GameObjects = { Graphics, Image };
`;

/** Phaser's own build replaces each `typeof FLAG` with a boolean. */
const FLAGS = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: false,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};

/** Works as an object, as a constructor and on the right of `instanceof`. */
const EMPTY = 'function () {}';

/** Modules under src/ that Phaser's core imports but the court never uses, and what each exports instead. */
const STUBS: Readonly<Record<string, string>> = {
  'animations/AnimationManager': EMPTY,
  'cache/CacheManager': EMPTY,
  'cameras/2d/effects/(?!index).+':
    'function () { this.update = this.reset = this.preRender = this.postRenderCanvas = () => {}; }',
  'core/DebugHeader': EMPTY,
  'data/DataManager': EMPTY,
  'device/(Audio|Video|CanvasFeatures|Fullscreen|OS|Browser|Input)': EMPTY,
  // Probing for features opens a WebGL context, which alone can take longer than the rest of the boot.
  'device/Features': '{ canvas: true }',
  // The only colours that Phaser parses are backgrounds, and those are transparent.
  'display/color/(ValueToColor|Color)': 'function () { return { alpha: 0 }; }',
  'dom/CreateDOMContainer': EMPTY,
  'gameobjects/GameObjectCreator': EMPTY,
  'gameobjects/components/(ComputedSize|Crop|ElapseTimer|FilterList|Texture|ToJSON)': EMPTY,
  'gameobjects/components/(Filters|PathFollower|RenderNodes|RenderSteps|Lighting|StencilModifier)':
    '{ initRenderNodes() {}, addRenderStep() {} }',
  'gameobjects/components/(GetBounds|Mask|Tint)': '{}',
  'gameobjects/tilesprite/TileSprite': 'function () { this.setOrigin = () => this; }',
  'geom/(ellipse|line|triangle|circle)/.+': EMPTY,
  'geom/rectangle/(GetPoints?|Random)': EMPTY,
  'input/(mouse/MouseManager|touch/TouchManager|Pointer|keyboard/keys/.+)': EMPTY,
  'math/index': '{ RandomDataGenerator: function () {} }',
  'renderer/(webgl|snapshot)/.+': EMPTY,
  'textures/DynamicTexture': EMPTY,
  'textures/parsers/(?!index|Image|Canvas).+': EMPTY,
  'utils/array/(?!index|Add\\.|Remove\\.|SpliceOne|StableSort).+': EMPTY,
};

/** Long methods that neither the game nor the rest of the subset calls. A bundler cannot remove a method by itself. */
const UNUSED_METHODS: Readonly<Record<string, string>> = {
  'cameras/2d/BaseCamera': `
    cull getScroll getWorldPoint ignore`,
  'cameras/2d/Camera': `
    getPaddingWrapper setDeadzone startFollow`,
  'gameobjects/components/Transform': `
    copyPosition getLocalPoint getWorldPoint getWorldTransformMatrix setRandomPosition`,
  'gameobjects/components/TransformMatrix': `
    applyInverse copyToArray decomposeMatrix invert multiplyWithOffset setQuad transformPoint`,
  'gameobjects/graphics/Graphics': `
    fillEllipse fillEllipseShape fillGradientStyle fillPoints fillRadialGradient fillRoundedRect generateTexture
    lineGradientStyle lineLinearGradient lineRadialGradient strokeEllipse strokeEllipseShape strokePoints strokeRect
    strokeRectShape strokeRoundedRect`,
  'input/InputManager': `
    addPointer hitTest inputCandidate onMouseDown onMouseMove onMouseUp onMouseWheel onTouchCancel onTouchEnd
    onTouchMove onTouchStart pointWithinHitArea pointWithinInteractiveObject transformPointer updateInputPlugins`,
  'scale/ScaleManager': `
    getFullscreenTarget getViewPort lockOrientation setGameSize startFullscreen toggleFullscreen transformXY`,
  'scene/SceneManager': `
    bringToTop dump moveAbove moveBelow moveDown moveUp run sendToBack swapPosition switch`,
  'textures/CanvasTexture': `
    drawFrame getData getPixel getPixels setPixel`,
  'textures/Texture': `
    getDataSourceImage getFrameBounds getFrameNames getFramesFromTextureSource getSourceImage setDataSource
    setSource setWrap`,
  'textures/TextureManager': `
    addAtlas addAtlasJSONArray addAtlasJSONHash addAtlasPCT addAtlasXML addCompressedTexture addDynamicTexture
    addFlatColor addGLTexture addImage addRenderTexture addSpriteSheet addSpriteSheetFromAtlas addUnityAtlas freeKey
    getBase64 getPixel getPixelAlpha parseFrame renameTexture resetStamp resetTileSprite`,
};

const inSource = (pattern: string): RegExp => new RegExp(`^src/${pattern}\\.js$`);

export const PHASER_PATCHES: readonly Patch[] = [
  { modules: /^dist\/phaser\.esm\.js$/, replacement: ENTRY },
  ...Object.entries(FLAGS).map(([flag, isOn]) => ({
    modules: /^src\//,
    find: new RegExp(`typeof ${flag}`, 'g'),
    replacement: String(isOn),
  })),
  ...Object.entries(STUBS).map(([pattern, stub]) => ({
    modules: inSource(pattern),
    replacement: `module.exports = ${stub};`,
  })),
  ...Object.entries(UNUSED_METHODS).flatMap(([module, methods]) =>
    methods
      .trim()
      .split(/\s+/)
      .map((method) => ({
        modules: inSource(module),
        find: new RegExp(`^    ${method}: function[^]*?^    },?$`, 'm'),
        replacement: '',
      })),
  ),
];
