import { Arenas } from '../../src/application/arenas/Arenas.ts';
import { Commands } from '../../src/application/controls/Commands.ts';
import { Gamepads } from '../../src/application/controls/Gamepads.ts';
import { Humans } from '../../src/application/controls/Humans.ts';
import { InputSystem } from '../../src/application/controls/InputSystem.ts';
import { Pointers } from '../../src/application/controls/Pointers.ts';
import { Rebinder } from '../../src/application/controls/Rebinder.ts';
import { DroppedFiles } from '../../src/application/files/DroppedFiles.ts';
import { Inbox } from '../../src/application/files/Inbox.ts';
import { MatchHost } from '../../src/application/match/MatchHost.ts';
import { DEFAULT_SETUP } from '../../src/application/match/MatchSetup.ts';
import { LastSetup } from '../../src/application/memory/LastSetup.ts';
import { Settings } from '../../src/application/memory/Settings.ts';
import { Notices } from '../../src/application/screens/Notices.ts';
import { ScreenFlow } from '../../src/application/screens/ScreenFlow.ts';
import { KeyboardDispatcher } from '../../src/domain/keyboard/KeyboardDispatcher.ts';
import { Signal } from '../../src/domain/signal/Signal.ts';
import { aShelf } from './aShelf.ts';

// On these, a unit of the modern court is exactly one pixel.
const WIDE = { width: 1200, height: 540 / 0.95 };
export const TALL = { width: 540 / 0.95, height: 1200 };

/** The whole application, with frames that come when the test says. */
export function aTable({ courtReady = true, shelf = aShelf(), size = WIDE, seed = 0, device = {} } = {}) {
  const frames = {
    due: new Signal(),
    arrived: new Signal(),
    isRequested: false,
    request: () => (frames.isRequested = true),
  };
  const display = { size, pixelRatio: 1, ...device };
  const screens = new ScreenFlow();
  const notices = new Notices();
  const settings = new Settings(shelf, notices, display);
  const lastSetup = new LastSetup(shelf, notices);
  const input = new InputSystem();
  const pointers = new Pointers(display);
  const humans = new Humans(input, pointers, settings, display);
  const arenas = new Arenas();
  const seeds = { next: () => ++seed };
  const features = { added: [], add: async (feature) => void features.added.push(feature) };
  const host = new MatchHost(screens, humans, settings, frames, seeds, arenas);
  const inbox = new Inbox(features, host, new DroppedFiles(features));
  const commands = new Commands(input, screens, host, settings, lastSetup);
  const rebinder = new Rebinder(settings, commands, screens);
  const gamepads = new Gamepads(input, host, notices);
  const keyboard = new KeyboardDispatcher();
  keyboard.addListener(input);
  if (courtReady) host.onCourtReady();

  const parts = {
    frames,
    display,
    screens,
    notices,
    settings,
    lastSetup,
    input,
    pointers,
    humans,
    host,
    rebinder,
    commands,
    gamepads,
    keyboard,
    arenas,
    seeds,
    features,
    inbox,
    shelf,
  };
  const table = {
    ...parts,
    hold: (key) => keyboard.dispatch({ key, isDown: true }),
    letGo: (key) => keyboard.dispatch({ key, isDown: false }),
    tap: (key) => {
      table.hold(key);
      table.letGo(key);
    },
    frame: (deltaMs = 1000 / 60) => {
      if (!frames.isRequested) return;
      frames.isRequested = false;
      frames.due.emit(deltaMs);
      frames.arrived.emit(deltaMs);
    },
    wait: (seconds) => {
      for (let frame = 0; frame < seconds * 10; frame++) table.frame(100);
    },
    playing: (setup = {}) => {
      host.play({ ...DEFAULT_SETUP, ...setup });
      return table;
    },
    y: (side) => host.match.game.paddles[side].y,
  };
  return table;
}
