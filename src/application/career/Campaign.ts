import type { GameEvent } from '../../domain/game/index.ts';
import type { Match } from '../session/Match.ts';
import type { MatchHost } from '../session/MatchHost.ts';
import type { MatchListener } from '../session/MatchListener.ts';
import type { MatchSetup } from '../setup/MatchSetup.ts';
import type { Progress } from './Progress.ts';

export const RUNGS: readonly MatchSetup[] = (
  [
    ['cpu-1', undefined],
    ['cpu-1', 'pillars'],
    ['cpu-2', 'slipstream'],
    ['cpu-2', 'hourglass'],
    ['cpu-3', 'wormholes'],
    ['cpu-4', 'crystals'],
    ['cpu-5', 'pinball'],
  ] as const
).map(([right, arena]) => ({ left: 'human', right, rules: 'modern', target: 5, arena }));

/** Short matches that climb the five levels across the arenas. Any rung may be skipped. */
export class Campaign implements MatchListener {
  readonly #back = { name: 'Back to training', open: () => this.host.leave('training') };

  constructor(
    private readonly host: MatchHost,
    private readonly progress: Progress,
  ) {
    host.addListener(this);
  }

  open(rung: number): void {
    this.host.open(RUNGS[rung]!);
    this.host.match!.sequel = this.#back;
  }

  onEvent(event: GameEvent, match: Match): void {
    const rung = RUNGS.indexOf(match.setup);
    if (rung < 0 || event.type !== 'gameOver') return;

    const isWon = event.winner === 'left';
    if (isWon) this.progress.winRung(rung, match.category === 'assisted');
    match.sequel =
      isWon && rung + 1 < RUNGS.length ? { name: 'Next rung', open: () => this.open(rung + 1) } : this.#back;
  }
}
