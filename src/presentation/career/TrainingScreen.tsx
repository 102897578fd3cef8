import '../styles/coach.css';
import '../styles/forms.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { CampaignService, RUNG_SETUPS } from '../../application/career/CampaignService.ts';
import { Coach } from '../../application/career/coach/Coach.ts';
import { DRILLS } from '../../application/career/coach/drills.ts';
import { TrainingService } from '../../application/career/TrainingService.ts';
import { Router } from '../../application/navigation/Router.ts';
import { ArenaCatalog } from '../../application/setup/ArenaCatalog.ts';
import type { MatchSetup } from '../../application/setup/MatchSetup.ts';
import { DRILL_IDS, medalFor, RUNGS, TUTORIAL_STEPS, type DrillId } from '../../domain/career/index.ts';
import { ArenaPreview } from '../arena/ArenaPreview.tsx';
import { BackButton } from '../components/Button.tsx';
import { Panel } from '../components/Panel.tsx';
import type { Screen } from '../page/Screen.ts';
import { nameOf } from '../text/names.ts';

@injectable()
export class TrainingScreen implements Screen {
  readonly name = 'training';

  constructor(
    @inject(Coach) private readonly coach: Coach,
    @inject(CampaignService) private readonly campaign: CampaignService,
    @inject(TrainingService) private readonly service: TrainingService,
    @inject(ArenaCatalog) private readonly arenas: ArenaCatalog,
    @inject(Router) router: Router,
  ) {
    // Another tab may have saved results.
    router.onShow(this.name, () => service.load());
  }

  render(): ComponentChild {
    const { training } = this.service;
    const { stepsPassed, hasFinishedTutorial } = training;
    const progress =
      stepsPassed.length > 0 ? `${stepsPassed.length} of ${TUTORIAL_STEPS.length} passed` : 'Move, return, aim, slice';
    const wins = RUNGS.flatMap((_, rung) => training.categoryOfWin(rung) ?? []);
    const assistedWins = wins.filter((category) => category === 'assisted').length;

    return (
      <Panel class="form wide training" heading="Training">
        <h2 class="caption">With the coach</h2>
        <ul class="cards">
          <li>
            <button type="button" class="card course" data-first-focus onClick={() => void this.coach.teach()}>
              <i class="medal" data-medal={hasFinishedTutorial && 'done'} />
              <span>Tutorial</span> <small>{hasFinishedTutorial ? 'Done' : progress}</small>
            </button>
          </li>
          {DRILL_IDS.map((id) => this.#drill(id))}
        </ul>
        <h2 class="caption">
          The campaign: {wins.length} of {RUNGS.length} won
          {assistedWins > 0 && `, ${assistedWins} assisted`}
        </h2>
        <ol class="cards">{RUNG_SETUPS.map((setup, rung) => this.#rung(setup, rung))}</ol>
        <div class="button-row">
          <BackButton />
        </div>
      </Panel>
    );
  }

  #drill(id: DrillId): ComponentChild {
    const { training } = this.service;
    const { standard, assisted } = training.results;
    const describe = (label: string, best: number | undefined): string[] =>
      best === undefined ? [] : [[`${label} ${best}`, medalFor(id, best)].filter(Boolean).join(': ')];
    const scores = [...describe('Best', standard.bests[id]), ...describe('Assisted', assisted.bests[id])];

    return (
      <li key={id}>
        <button type="button" class="card course" onClick={() => void this.coach.drill(id)}>
          <i class="medal" data-medal={training.medalIn(id)} />
          <span>{DRILLS[id].name}</span> <small>{scores.join(' · ') || 'Not tried'}</small>
        </button>
      </li>
    );
  }

  #rung(setup: MatchSetup, rung: number): ComponentChild {
    const arena = this.arenas.find(setup.arena);
    const win = this.service.training.categoryOfWin(rung);
    return (
      <li key={rung}>
        <button type="button" class="card rung" onClick={() => this.campaign.open(rung)}>
          <ArenaPreview plan={arena?.plan} />
          <span>
            {rung + 1}. {nameOf('right', setup)} <small>{arena?.name ?? 'Plain court'}</small>
          </span>{' '}
          {win && <b class="caption badge">{win === 'assisted' ? 'Won, assisted' : 'Won'}</b>}
        </button>
      </li>
    );
  }
}
