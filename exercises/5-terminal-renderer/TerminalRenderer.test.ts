import 'reflect-metadata';
import { ResourceCache } from '../../src/application/display/ResourceCache.ts';
import { CourtPresenter } from '../../src/presentation/court/CourtPresenter.ts';
import { EffectWorld } from '../../src/presentation/effects/EffectWorld.ts';
import { anApp } from '../../tests/support/anApp.ts';
import { TerminalRenderer } from './TerminalRenderer.ts';

const CENTRE = { x: 0, y: 0 };

/** The rows that a screen of 8 by 4 shows after the last of these drawings. */
function screenAfter(paints, camera = {}) {
  let screen;
  const renderer = new TerminalRenderer(8, 4, (text) => (screen = text));
  for (const paint of paints) renderer.draw({ scale: 1, quarterTurns: 0, centre: CENTRE, ...camera }, paint);
  return screen.split('\n');
}

const square = ({ pieces }) => pieces.setColour(0xffffff).box(CENTRE, 4, 4);

it('draws a box in the middle, in characters twice as high as they are wide', () => {
  expect(screenAfter([square])).toEqual(['        ', '  ████  ', '  ████  ', '        ']);
});

it('starts each picture from a blank screen', () => {
  expect(screenAfter([square, () => undefined])).toEqual(Array(4).fill('        '));
});

it('follows the camera, and leaves out what is off the screen', () => {
  expect(screenAfter([square], { scale: 2, centre: { x: 3, y: 2 } })).toEqual([
    '██      ',
    '██      ',
    '        ',
    '        ',
  ]);
});

it('shows a capsule, however thin', () => {
  const paddle = ({ pieces }) => pieces.capsule({ x: -2.5, y: -3 }, { x: -2.5, y: 1 }, 0.1);

  expect(screenAfter([paddle])).toEqual([' █      ', ' █      ', ' █      ', '        ']);
});

it('keeps pieces on top of lines, whichever is painted first', () => {
  const both = (layers) => {
    square(layers);
    layers.lines.box({ x: 0, y: 1 }, 8, 1);
  };

  expect(screenAfter([both])[2]).toBe('··████··');
});

it("shows a real match, painted by the game's own presenter", () => {
  const table = anApp({ size: { width: 80, height: 48 } });
  const { current, events, loop, display, settings, frames } = table;
  let rows;
  const renderer = new TerminalRenderer(80, 24, (text) => (rows = text.split('\n')));
  new CourtPresenter(
    current,
    events,
    loop,
    renderer,
    display,
    settings,
    frames,
    new EffectWorld(),
    new ResourceCache(),
  );
  const topOfLeftPaddle = () => rows.findIndex((row) => row.slice(0, 8).includes('█'));

  table.playing().frame();
  expect(topOfLeftPaddle()).toBe(10);

  table.hold('KeyW');
  table.wait(1.5);
  expect(topOfLeftPaddle()).toBe(1);
});
