import type { GameEvent } from '../../domain/game/index.ts';
import type { Disconnect } from '../../domain/shared/index.ts';
import type { Features } from '../navigation/Features.ts';
import type { MatchHost } from '../session/MatchHost.ts';
import type { MatchListener } from '../session/MatchListener.ts';

/** Fetches replays in the lull after a first point, so that they are there to keep the match when it ends. */
export class FirstPoint implements MatchListener {
  readonly #stopListening: Disconnect;

  constructor(
    host: MatchHost,
    private readonly features: Features,
  ) {
    this.#stopListening = host.addListener(this);
  }

  onEvent({ type }: GameEvent): void {
    if (type !== 'score') return;
    this.#stopListening();
    void this.features.add('replays');
  }
}
