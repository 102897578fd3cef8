import type { Router } from '../../application/navigation/Router.ts';

/** What starting a match from here would end, as in "Playing now ends your paused match". */
export function newMatchWarning(router: Router): string | undefined {
  if (router.cameBy('room')) return 'leaves your online room';
  if (router.cameBy('pause')) return 'ends your paused match';
  return router.cameBy('coach') ? 'ends your training' : undefined;
}
