import type { GameEvent, Player, ReadonlyGame } from '../../domain/game/index.ts';
import type { Recording } from '../../domain/replay/index.ts';
import type { Side } from '../../domain/shared/index.ts';
import type { RenderFrame } from '../game/RenderFrame.ts';
import type { NetcodeMessage, ReplayMessage } from './messages.ts';

/** Port: hides the network's delay from one client. Its properties are reactive. */
export interface ClientNetcode {
  /** The current or the latest match. */
  readonly match: LiveMatch | undefined;
  readonly pingMs: number | undefined;

  receive(message: NetcodeMessage, side: Side | undefined, now: number): void;
  recordingOf(replay: ReplayMessage): Recording;
}

/** A match that runs on the server's clock, as one client knows it. */
export interface LiveMatch {
  readonly seed: number;
  /** What to show, as of the last call of `render`. */
  readonly game: ReadonlyGame;
  /** The latest tick that has been played here. */
  readonly tick: number;
  readonly countdownTicks: number;
  /** Reactive. */
  readonly isPaused: boolean;
  /** Reactive. The server has confirmed nothing for so long that prediction has stopped. */
  readonly isStarved: boolean;

  /** Plays up to the server's clock. Returns each event once, when it should be seen and heard. */
  runFrame(now: number, player: Player): GameEvent[];
  render(player: Player): RenderFrame;
}
