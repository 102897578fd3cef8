import type { Match } from '../game/Match.ts';
import type { ScreenName } from '../navigation/Route.ts';

/** One way to play: local, practice, lab, replay or online. A session adds itself to CurrentSession. */
export interface Session {
  /** Its match is on the court while one of these is open. It runs only on the first. */
  readonly screens: readonly [play: ScreenName, ...others: ScreenName[]];
  readonly match: Match | undefined;
  /** Nobody steers: the match is only watched. */
  readonly isPlayback?: boolean;
  /** For whichever of its screens is on top. */
  readonly commands: ScreenCommands;

  runFrame(deltaMs: number): void;

  /** Called on a tap or click on the court. */
  start?(): void;

  /** Absent where play cannot be paused for the player. */
  pause?(): void;
}

export type Command = () => void;

/** What the serve, pause and back controls do on a screen. */
export interface ScreenCommands {
  /** Which controls move through the screen's buttons. The default is all. */
  readonly menu?: 'all' | 'gamepad' | 'none';
  readonly serve?: Command;
  readonly pause?: Command;
  readonly back?: Command;
}
