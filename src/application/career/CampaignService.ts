import { CAMPAIGN_RULES, rungAfter, RUNGS } from '../../domain/career/index.ts';
import type { Side } from '../../domain/shared/index.ts';
import type { Router } from '../navigation/Router.ts';
import type { LocalMatch } from '../session/LocalMatch.ts';
import type { LocalSession } from '../session/LocalSession.ts';
import type { MatchSetup } from '../setup/MatchSetup.ts';
import type { TrainingService } from './TrainingService.ts';

export const RUNG_SETUPS: readonly MatchSetup[] = RUNGS.map(({ rival, arena }) => ({
  left: 'human',
  right: rival,
  arena,
  ...CAMPAIGN_RULES,
}));

/** Application service: opens the campaign's matches, saves each win, and offers the next rung. */
export class CampaignService {
  readonly #backToTraining = { name: 'Back to training', open: () => this.router.reset({ screen: 'training' }) };

  constructor(
    private readonly session: LocalSession,
    private readonly router: Router,
    private readonly training: TrainingService,
  ) {
    session.happened.connect((event, match) => event.type === 'gameOver' && this.#finish(match, event.winner));
  }

  open(rung: number): void {
    this.router.openMatch({ setup: RUNG_SETUPS[rung]! });
    this.session.localMatch!.nextStep = this.#backToTraining;
  }

  #finish(match: LocalMatch, winner: Side): void {
    const rung = RUNG_SETUPS.indexOf(match.setup);
    if (rung < 0) return;
    const isWon = match.setup[winner] === 'human';
    if (isWon) this.training.winRung(rung, match.category);

    const next = rungAfter(rung, isWon);
    match.nextStep = next === undefined ? this.#backToTraining : { name: 'Next rung', open: () => this.open(next) };
  }
}
