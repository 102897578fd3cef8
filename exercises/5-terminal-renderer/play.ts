// The whole game in a terminal: the same application, with the adapters from exercises 4 and 5.
import 'reflect-metadata';
import { emitKeypressEvents } from 'node:readline';
import { Arenas } from '../../src/application/arenas/Arenas.ts';
import { Commands } from '../../src/application/controls/Commands.ts';
import { Humans } from '../../src/application/controls/Humans.ts';
import { InputSystem } from '../../src/application/controls/InputSystem.ts';
import { Pointers } from '../../src/application/controls/Pointers.ts';
import type { Display } from '../../src/application/court/Display.ts';
import type { Frames } from '../../src/application/match/Frames.ts';
import { MatchHost } from '../../src/application/match/MatchHost.ts';
import { LastSetup } from '../../src/application/memory/LastSetup.ts';
import { Settings } from '../../src/application/memory/Settings.ts';
import type { Shelf } from '../../src/application/memory/Shelf.ts';
import { Resources } from '../../src/application/resources/Resources.ts';
import { Notices } from '../../src/application/screens/Notices.ts';
import { ScreenFlow } from '../../src/application/screens/ScreenFlow.ts';
import { KeyboardDispatcher } from '../../src/domain/keyboard/KeyboardDispatcher.ts';
import { Signal } from '../../src/domain/signal/Signal.ts';
import { CourtPresenter } from '../../src/presentation/court/CourtPresenter.ts';
import { EffectWorld } from '../../src/presentation/effects/EffectWorld.ts';
import { TerminalKeyboard } from '../4-input-adapter/TerminalKeyboard.ts';
import { TerminalRenderer } from './TerminalRenderer.ts';

const FRAME_MS = 25;
const [COLUMNS, ROWS] = [78, 22];
const [CLEAR, HOME, HIDE_CURSOR, SHOW_CURSOR] = ['\x1b[2J', '\x1b[H', '\x1b[?25l', '\x1b[?25h'];

const frames: Frames = { due: new Signal(), arrived: new Signal(), request: () => undefined };
const noShelf: Shelf = { read: async () => undefined, update: async () => undefined };
const display: Display = {
  size: { width: COLUMNS, height: ROWS * 2 },
  // Lines are snapped to a device's pixels, and these are too coarse for that.
  pixelRatio: 20,
  isTouchScreen: false,
  prefersStillness: true,
  prefersContrast: false,
  changed: new Signal(),
};

const screens = new ScreenFlow();
const notices = new Notices();
const settings = new Settings(noShelf, notices, display);
const lastSetup = new LastSetup(noShelf, notices);
const input = new InputSystem();
const humans = new Humans(input, new Pointers(display), settings, display);
const host = new MatchHost(screens, humans, settings, frames, { next: () => Date.now() >>> 0 }, new Arenas());
new Commands(input, screens, host, settings, lastSetup);

const dispatcher = new KeyboardDispatcher();
dispatcher.addListener(input);
const keyboard = new TerminalKeyboard(dispatcher);
const renderer = new TerminalRenderer(COLUMNS, ROWS, (screen) => {
  process.stdout.write(`${HOME}\n${screen}\n`);
});
new CourtPresenter(host, renderer, display, settings, frames, new EffectWorld(), new Resources());

emitKeypressEvents(process.stdin);
if (process.stdin.isTTY) process.stdin.setRawMode(true);
process.stdin.on('keypress', (_, { name = '', ctrl }: { name?: string; ctrl: boolean }) => {
  if (name === 'q' || (ctrl && name === 'c')) process.exit();
  keyboard.onKeypress(name);
});

process.stdout.write(CLEAR + HIDE_CURSOR);
process.on('exit', () => process.stdout.write(`\x1b[${ROWS + 2}H${SHOW_CURSOR}`));
host.onCourtReady();
host.open(lastSetup.value);
setInterval(() => {
  keyboard.runFrame(FRAME_MS);
  frames.arrived.emit(FRAME_MS);
  process.stdout.write(HOME + heading().padEnd(COLUMNS));
}, FRAME_MS);

function heading(): string {
  const { left, right, status, paused } = host.view() ?? {};
  const state = status === 'GameOver' ? 'Game over' : paused ? host.match?.countdown || 'Paused' : '';
  return `${left?.score ?? 0} : ${right?.score ?? 0}   Space starts, W and S move, P pauses, Q quits   ${state}`;
}
