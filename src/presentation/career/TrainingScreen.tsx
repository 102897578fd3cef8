import '../styles/coach.css';
import '../styles/forms.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Campaign, RUNGS } from '../../application/career/Campaign.ts';
import { Coach } from '../../application/career/coach/Coach.ts';
import { DRILL_IDS, DRILLS, medalFor, type DrillId } from '../../application/career/coach/drills.ts';
import { TUTORIAL_STEPS } from '../../application/career/coach/tutorial.ts';
import { Progress } from '../../application/career/Progress.ts';
import { Router } from '../../application/navigation/Router.ts';
import { ArenaCatalog } from '../../application/setup/ArenaCatalog.ts';
import type { MatchSetup } from '../../application/setup/MatchSetup.ts';
import { ArenaPreview } from '../arena/ArenaPreview.tsx';
import { Button } from '../components/Button.tsx';
import { Panel } from '../components/Panel.tsx';
import { Hints } from '../page/Hints.tsx';
import type { Screen } from '../page/Screen.ts';
import { nameOf } from '../text/names.ts';

@injectable()
export class TrainingScreen implements Screen {
  readonly name = 'training';

  constructor(
    @inject(Coach) private readonly coach: Coach,
    @inject(Campaign) private readonly ladder: Campaign,
    @inject(Progress) private readonly progress: Progress,
    @inject(ArenaCatalog) private readonly arenas: ArenaCatalog,
    @inject(Router) private readonly router: Router,
    @inject(Hints) private readonly hints: Hints,
  ) {
    // Another tab may have played since.
    router.onShow(this.name, () => progress.load());
  }

  render(): ComponentChild {
    const { lessonsPassed, rungsWon, assisted } = this.progress.value;
    const isTaught = lessonsPassed.length >= TUTORIAL_STEPS.length;
    const toLearn =
      lessonsPassed.length > 0
        ? `${lessonsPassed.length} of ${TUTORIAL_STEPS.length} passed`
        : 'Move, return, aim, slice';
    const wonAssisted = assisted.rungsWon.filter((rung) => !rungsWon.includes(rung)).length;
    return (
      <Panel class="form wide training" heading="Training" footer={this.hints.forMenu()}>
        <h2 class="caption">With the coach</h2>
        <ul class="cards">
          <li>
            <button type="button" class="card course" data-first-focus onClick={() => void this.coach.teach()}>
              <i class="medal" data-medal={isTaught && 'done'} />
              <span>Lessons</span> <small>{isTaught ? 'Done' : toLearn}</small>
            </button>
          </li>
          {DRILL_IDS.map((id) => this.#drill(id))}
        </ul>
        <h2 class="caption">
          The ladder: {rungsWon.length + wonAssisted} of {RUNGS.length} won
          {wonAssisted > 0 && `, ${wonAssisted} assisted`}
        </h2>
        <ol class="cards">{RUNGS.map((setup, rung) => this.#rung(setup, rung))}</ol>
        <div class="pairs">
          <Button onClick={() => this.router.goBack()}>Back</Button>
        </div>
      </Panel>
    );
  }

  #drill(id: DrillId): ComponentChild {
    const { bests, assisted } = this.progress.value;
    const medal = medalFor(DRILLS[id], Math.max(bests[id] ?? 0, assisted.bests[id] ?? 0));
    const describe = (label: string, best: number | undefined): string[] =>
      best === undefined ? [] : [[`${label} ${best}`, medalFor(DRILLS[id], best)].filter(Boolean).join(': ')];
    const results = [...describe('Best', bests[id]), ...describe('Assisted', assisted.bests[id])];
    return (
      <li key={id}>
        <button type="button" class="card course" onClick={() => void this.coach.drill(id)}>
          <i class="medal" data-medal={medal} />
          <span>{DRILLS[id].name}</span> <small>{results.join(' · ') || 'Not tried'}</small>
        </button>
      </li>
    );
  }

  #rung(setup: MatchSetup, rung: number): ComponentChild {
    const arena = this.arenas.find(setup.arena);
    const { rungsWon, assisted } = this.progress.value;
    const badge = rungsWon.includes(rung) ? 'Won' : assisted.rungsWon.includes(rung) && 'Won, assisted';
    return (
      <li key={rung}>
        <button type="button" class="card rung" onClick={() => this.ladder.open(rung)}>
          <ArenaPreview plan={arena?.plan} />
          <span>
            {rung + 1}. {nameOf('right', setup)} <small>{arena?.name ?? 'Plain court'}</small>
          </span>{' '}
          {badge && <b class="caption badge">{badge}</b>}
        </button>
      </li>
    );
  }
}
