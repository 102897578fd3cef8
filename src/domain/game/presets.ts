import { createRules } from './createRules.ts';

/** Players aim with the paddle and slice with its swing, and every hit adds speed. */
const modern = createRules({
  court: { width: 960, height: 540 },
  ballRadius: 8,
  paddleWidth: 14,
  paddleLength: { left: 96, right: 96 },
  paddleInset: 40,
  paddleSpeed: 600,
  gapAtTop: 0,
  serveDelay: 1,
  serveSpeed: 440,
  serveSlopes: [-0.36, -0.29, -0.22, -0.15, 0.15, 0.22, 0.29, 0.36],
  returns: { style: 'aimed', slopeAtEnd: 1.1, slice: 0.35, leastSlope: 0.08, speedUp: 1.07, topSpeed: 20_000 },
  target: 11,
  winBy: 2,
});

/** Modelled on the 1972 cabinet, whose circuit could not lift a paddle all the way to the top. */
const arcade = createRules({
  court: { width: 800, height: 600 },
  ballRadius: 5,
  paddleWidth: 9,
  paddleLength: { left: 40, right: 40 },
  paddleInset: 128,
  paddleSpeed: 540,
  gapAtTop: 36,
  serveDelay: 1.7,
  serveSpeed: 256,
  serveSlopes: [-144 / 256, 144 / 256, -288 / 256, 288 / 256],
  returns: {
    style: 'segmented',
    segments: [-432, -288, -144, 0, 0, 144, 288, 432],
    gears: [
      { atHit: 4, speedAcross: 384 },
      { atHit: 12, speedAcross: 512 },
    ],
  },
  target: 11,
  winBy: 1,
});

/** The smallest Pong: one speed, mirror bounces, first to 3. */
const basic = createRules({
  court: { width: 800, height: 600 },
  ballRadius: 10,
  paddleWidth: 20,
  paddleLength: { left: 100, right: 100 },
  paddleInset: 40,
  paddleSpeed: 480,
  gapAtTop: 0,
  serveDelay: 1,
  serveSpeed: 400,
  serveSlopes: [-0.75, 0.75],
  returns: { style: 'mirror' },
  target: 3,
  winBy: 1,
});

export const presets = Object.freeze({ modern, arcade, basic });

export type PresetName = keyof typeof presets;

export const PRESET_NAMES = Object.keys(presets) as readonly PresetName[];
