/** An event shares its vectors with the Game. JavaScript ignores `readonly`, so the library's callers get copies. */
import type { GameEvent } from '../domain/game/index.ts';
import { Position, Velocity } from '../domain/shared/index.ts';

export function copyEvent(event: GameEvent): GameEvent {
  const copy = { ...event };
  if ('at' in copy) copy.at = new Position(copy.at.x, copy.at.y);
  if ('exit' in copy) copy.exit = new Position(copy.exit.x, copy.exit.y);
  if ('velocity' in copy) copy.velocity = new Velocity(copy.velocity.x, copy.velocity.y);
  return copy;
}
