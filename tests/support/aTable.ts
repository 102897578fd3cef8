import { Commands } from '../../src/application/controls/Commands.ts';
import { Humans } from '../../src/application/controls/Humans.ts';
import { InputSystem } from '../../src/application/controls/InputSystem.ts';
import { MatchHost } from '../../src/application/match/MatchHost.ts';
import { DEFAULT_SETUP } from '../../src/application/match/MatchSetup.ts';
import { ScreenFlow } from '../../src/application/screens/ScreenFlow.ts';
import { KeyboardDispatcher } from '../../src/domain/keyboard/KeyboardDispatcher.ts';
import { Signal } from '../../src/domain/signal/Signal.ts';

/** The whole application, with frames that come when the test says. */
export function aTable({ courtReady = true } = {}) {
  const frames = { arrived: new Signal(), isRequested: false, request: () => (frames.isRequested = true) };
  let seed = 0;
  const screens = new ScreenFlow();
  const input = new InputSystem();
  const keyboard = new KeyboardDispatcher();
  const host = new MatchHost(screens, new Humans(input), frames, { next: () => ++seed });
  const commands = new Commands(input, screens, host);
  keyboard.addListener(input);
  if (courtReady) host.onCourtReady();

  const table = {
    frames,
    screens,
    input,
    host,
    commands,
    hold: (key) => keyboard.dispatch({ key, isDown: true }),
    letGo: (key) => keyboard.dispatch({ key, isDown: false }),
    tap(key) {
      table.hold(key);
      table.letGo(key);
    },
    frame(deltaMs = 1000 / 60) {
      if (!frames.isRequested) return;
      frames.isRequested = false;
      frames.arrived.emit(deltaMs);
    },
    wait(seconds) {
      for (let frame = 0; frame < seconds * 60; frame++) table.frame();
    },
    playing(setup = {}) {
      host.play({ ...DEFAULT_SETUP, ...setup });
      return table;
    },
    y: (side) => host.match.game.paddles[side].y,
  };
  return table;
}
