import type { GameEvent } from '../../domain/game/index.ts';
import type { Router } from '../navigation/Router.ts';
import type { LocalMatch } from '../session/LocalMatch.ts';
import type { LocalSession } from '../session/LocalSession.ts';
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
export class Campaign {
  readonly #back = { name: 'Back to training', open: () => this.router.reset({ screen: 'training' }) };

  constructor(
    private readonly router: Router,
    private readonly session: LocalSession,
    private readonly progress: Progress,
  ) {
    session.happened.connect((event, match) => this.#onEvent(event, match));
  }

  open(rung: number): void {
    this.router.openMatch({ setup: RUNGS[rung]! });
    this.session.localMatch!.nextStep = this.#back;
  }

  #onEvent(event: GameEvent, match: LocalMatch): void {
    const rung = RUNGS.indexOf(match.setup);
    if (rung < 0 || event.type !== 'gameOver') return;

    const isWon = event.winner === 'left';
    if (isWon) this.progress.winRung(rung, match.category === 'assisted');
    match.nextStep =
      isWon && rung + 1 < RUNGS.length ? { name: 'Next rung', open: () => this.open(rung + 1) } : this.#back;
  }
}
