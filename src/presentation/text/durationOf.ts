import { TICKS_PER_SECOND } from '../../domain/game/index.ts';

/** Such as 4:05, or 1:04:05. */
export function durationOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(seconds < 3600 ? 1 : 0)
    .map((part, index) => String(part).padStart(index === 0 ? 1 : 2, '0'))
    .join(':');
}
