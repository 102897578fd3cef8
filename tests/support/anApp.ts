import { signal } from '@preact/signals-core';
import { ImportFiles } from '../../src/application/files/ImportFiles.ts';
import { isKey } from '../../src/application/input/Control.ts';
import { HumanControls } from '../../src/application/input/HumanControls.ts';
import { InputSystem } from '../../src/application/input/InputSystem.ts';
import { Router } from '../../src/application/navigation/Router.ts';
import { Notices } from '../../src/application/notices/Notices.ts';
import { ReplaySaveQueue } from '../../src/application/replay/ReplaySaveQueue.ts';
import { ControlCommands } from '../../src/application/session/ControlCommands.ts';
import { CurrentSession } from '../../src/application/session/CurrentSession.ts';
import { LocalSession } from '../../src/application/session/LocalSession.ts';
import { MatchEvents } from '../../src/application/session/MatchEvents.ts';
import { SessionLoop } from '../../src/application/session/SessionLoop.ts';
import { LastSetup } from '../../src/application/settings/LastSetup.ts';
import { Settings } from '../../src/application/settings/Settings.ts';
import { ArenaCatalog } from '../../src/application/setup/ArenaCatalog.ts';
import { DEFAULT_SETUP } from '../../src/application/setup/MatchSetup.ts';
import { KeyboardDispatcher } from '../../src/domain/game/index.ts';
import { Signal } from '../../src/domain/shared/index.ts';
import { PointerDevice } from '../../src/infrastructure/browser/PointerDevice.ts';
import { GamepadSlots } from '../../src/infrastructure/gamepad/GamepadSlots.ts';
import { decodeControl } from '../../src/infrastructure/storage/formats/controlCodec.ts';
import { lastSetupFormat, settingsFormat } from '../../src/infrastructure/storage/formats/settingsFormats.ts';
import { JsonRepository } from '../../src/infrastructure/storage/JsonRepository.ts';
import { Rebinder } from '../../src/presentation/settings/Rebinder.ts';
import { aStore } from './aStore.ts';

// On these, a unit of the modern court is exactly one pixel.
const WIDE = { width: 1200, height: 540 / 0.95 };
export const TALL = { width: 540 / 0.95, height: 1200 };

/** The whole application, with frames that come when the test says. */
export function anApp({ courtReady = true, store = aStore(), size = WIDE, seed = 0, device = {} } = {}) {
  const frames = {
    due: new Signal(),
    arrived: new Signal(),
    isRequested: false,
    request: () => (frames.isRequested = true),
  };
  const display = { size, pixelRatio: 1, ...device };
  const router = new Router();
  const notices = new Notices();
  const settings = new Settings(new JsonRepository(settingsFormat, store, notices), notices, display);
  const lastSetup = new LastSetup(new JsonRepository(lastSetupFormat, store, notices), notices);
  const input = new InputSystem(display);
  const humans = new HumanControls(input, settings, display);
  const arenas = new ArenaCatalog();
  const seeds = { next: () => ++seed };
  const loaded = signal(courtReady ? ['court'] : []);
  const features = {
    added: [],
    has: (feature) => loaded.value.includes(feature),
    add: async (feature) => {
      features.added.push(feature);
      loaded.value = [...loaded.value, feature];
    },
  };
  const current = new CurrentSession(router, features);
  const pointers = new PointerDevice(input, current, display);
  const events = new MatchEvents(current);
  const loop = new SessionLoop(current, events, frames, humans);
  const local = new LocalSession(current, router, humans, settings, seeds, arenas);
  const importFiles = new ImportFiles(features, current);
  const commands = new ControlCommands(input, router, current, settings, lastSetup);
  const rebinder = new Rebinder(settings, commands, router);
  const gamepads = new GamepadSlots(input, current, notices);
  const keyboard = new KeyboardDispatcher();
  keyboard.addListener(input);

  const parts = {
    frames,
    display,
    router,
    notices,
    settings,
    lastSetup,
    input,
    pointers,
    humans,
    current,
    events,
    loop,
    local,
    saveQueue: new ReplaySaveQueue(local, features),
    rebinder,
    commands,
    gamepads,
    keyboard,
    arenas,
    seeds,
    features,
    importFiles,
    store,
  };
  const app = {
    ...parts,
    /** A control is given as it is stored, such as 'KeyW' or 'Pad1.A'. */
    hold: (key) =>
      isKey(decodeControl(key)) ? keyboard.dispatch({ key, isDown: true }) : input.press(decodeControl(key), 1, true),
    letGo: (key) =>
      isKey(decodeControl(key)) ? keyboard.dispatch({ key, isDown: false }) : input.release(decodeControl(key)),
    tap: (key) => {
      app.hold(key);
      app.letGo(key);
    },
    frame: (deltaMs = 1000 / 60) => {
      if (!frames.isRequested) return;
      frames.isRequested = false;
      frames.due.emit(deltaMs);
      frames.arrived.emit(deltaMs);
    },
    wait: (seconds) => {
      for (let frame = 0; frame < seconds * 10; frame++) app.frame(100);
    },
    playing: (setup = {}) => {
      router.openMatch({ setup: { ...DEFAULT_SETUP, ...setup }, startsAtOnce: true });
      return app;
    },
    y: (side) => current.match.game.paddles[side].y,
  };
  return app;
}
