import type { Disconnect } from '../../domain/shared/index.ts';
import type { FeatureLoader } from '../navigation/FeatureLoader.ts';
import type { LocalSession } from '../session/LocalSession.ts';

/** Replays load after the first point, so that they add nothing to the first rally and are ready by the result. */
export function preloadReplays(session: LocalSession, features: FeatureLoader): Disconnect {
  const disconnect = session.happened.connect(({ type }) => {
    if (type !== 'score') return;
    disconnect();
    void features.add('replays');
  });
  return disconnect;
}
