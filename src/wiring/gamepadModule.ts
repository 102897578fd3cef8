import { ContainerModule } from 'inversify';
import { HumanControls } from '../application/input/HumanControls.ts';
import { InputSystem } from '../application/input/InputSystem.ts';
import { Notices } from '../application/notices/Notices.ts';
import { CurrentSession } from '../application/session/CurrentSession.ts';
import { MatchEvents } from '../application/session/MatchEvents.ts';
import { BrowserGamepads } from '../infrastructure/gamepad/BrowserGamepads.ts';
import { GamepadSlots } from '../infrastructure/gamepad/GamepadSlots.ts';
import { Rumble, RumbleMotors } from '../infrastructure/gamepad/Rumble.ts';
import { EagerService } from './EagerService.ts';
import { bindPlain } from './factories.ts';

/** Loaded when the first gamepad appears. */
export const gamepadModule = new ContainerModule(({ bind }) => {
  bindPlain(bind, GamepadSlots, [InputSystem, CurrentSession, Notices]);
  bind(RumbleMotors).to(BrowserGamepads);
  bindPlain(bind, Rumble, [MatchEvents, CurrentSession, HumanControls, GamepadSlots, RumbleMotors]);
  bind(EagerService).toService(Rumble);
});
