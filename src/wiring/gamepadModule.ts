import { ContainerModule } from 'inversify';
import { Gamepads } from '../application/controls/Gamepads.ts';
import { Humans } from '../application/controls/Humans.ts';
import { InputSystem } from '../application/controls/InputSystem.ts';
import { Motors, Rumble } from '../application/controls/Rumble.ts';
import { MatchHost } from '../application/match/MatchHost.ts';
import { Notices } from '../application/screens/Notices.ts';
import { BrowserGamepads } from '../infrastructure/gamepad/BrowserGamepads.ts';
import { Listener } from './Listener.ts';
import { plain } from './plain.ts';

/** Loaded when the first gamepad appears. */
export const gamepadModule = new ContainerModule(({ bind }) => {
  bind(Gamepads).toResolvedValue(plain(Gamepads), [InputSystem, MatchHost, Notices]);
  bind(Motors).to(BrowserGamepads);
  bind(Listener).toResolvedValue(plain(Rumble), [MatchHost, Humans, Gamepads, Motors]);
});
