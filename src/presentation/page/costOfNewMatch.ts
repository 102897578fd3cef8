import type { ScreenFlow } from '../../application/screens/ScreenFlow.ts';

/** What starting a match from here would end, as in "Playing now ends your paused match". */
export function costOfNewMatch(screens: ScreenFlow): string | undefined {
  if (screens.cameBy('room')) return 'leaves your online room';
  if (screens.cameBy('pause')) return 'ends your paused match';
  return screens.cameBy('coach') ? 'ends your training' : undefined;
}
