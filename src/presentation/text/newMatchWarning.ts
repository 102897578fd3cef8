import type { Router } from '../../application/navigation/Router.ts';

/** What starting a match from here would end, as in "Playing now ends your paused match". */
export function newMatchWarning(router: Router): string | undefined {
  if (router.find('room')) return 'leaves your online room';
  if (router.find('pause')) return 'ends your paused match';
  return router.find('coach') ? 'ends your training' : undefined;
}
