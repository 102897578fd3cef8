import '../styles/coach.css';
import '../styles/forms.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Arenas } from '../../application/arenas/Arenas.ts';
import { Coach } from '../../application/coach/Coach.ts';
import { DRILL_IDS, DRILLS, medalFor, type DrillId } from '../../application/coach/drills.ts';
import { Ladder, RUNGS } from '../../application/coach/Ladder.ts';
import { Progress } from '../../application/coach/Progress.ts';
import type { MatchSetup } from '../../application/match/MatchSetup.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { ArenaPreview } from '../arenas/ArenaPreview.tsx';
import { Hints } from '../page/Hints.tsx';
import { nameOf } from '../page/names.ts';
import type { Screen } from '../page/Screen.ts';
import { Button } from '../parts/Button.tsx';
import { Panel } from '../parts/Panel.tsx';

@injectable()
export class TrainingScreen implements Screen {
  readonly name = 'training';
  readonly follows = [this.progress];

  constructor(
    @inject(Coach) private readonly coach: Coach,
    @inject(Ladder) private readonly ladder: Ladder,
    @inject(Progress) private readonly progress: Progress,
    @inject(Arenas) private readonly arenas: Arenas,
    @inject(ScreenFlow) private readonly flow: ScreenFlow,
    @inject(Hints) private readonly hints: Hints,
  ) {
    // Another tab may have played since.
    flow.changed.connect((_, to) => {
      if (to === this.name) void progress.load();
    });
  }

  render(): ComponentChild {
    const { isTaught, rungsWon } = this.progress.value;
    return (
      <Panel class="form wide training" heading="Training" footer={this.hints.forMenu()}>
        <h2 class="caption">With the coach</h2>
        <ul class="cards">
          <li>
            <button type="button" class="card course" data-first-focus onClick={() => void this.coach.teach()}>
              <i class="medal" data-medal={isTaught && 'done'} />
              <span>Lessons</span> <small>{isTaught ? 'Done' : 'Move, return, aim, slice'}</small>
            </button>
          </li>
          {DRILL_IDS.map((id) => this.#drill(id))}
        </ul>
        <h2 class="caption">
          The ladder: {rungsWon.length} of {RUNGS.length} won
        </h2>
        <ol class="cards">{RUNGS.map((setup, rung) => this.#rung(setup, rung))}</ol>
        <div class="pairs">
          <Button onClick={() => this.flow.goBack()}>Back</Button>
        </div>
      </Panel>
    );
  }

  #drill(id: DrillId): ComponentChild {
    const best = this.progress.value.bests[id];
    const medal = medalFor(DRILLS[id], best ?? 0);
    return (
      <li key={id}>
        <button type="button" class="card course" onClick={() => void this.coach.drill(id)}>
          <i class="medal" data-medal={medal} />
          <span>{DRILLS[id].name}</span>{' '}
          <small>{best === undefined ? 'Not tried' : `Best ${best}${medal ? `: ${medal}` : ''}`}</small>
        </button>
      </li>
    );
  }

  #rung(setup: MatchSetup, rung: number): ComponentChild {
    const arena = this.arenas.find(setup.arena);
    return (
      <li key={rung}>
        <button type="button" class="card rung" onClick={() => this.ladder.open(rung)}>
          <ArenaPreview plan={arena?.plan} />
          <span>
            {rung + 1}. {nameOf('right', setup)} <small>{arena?.name ?? 'Plain court'}</small>
          </span>{' '}
          {this.progress.value.rungsWon.includes(rung) && <b class="caption badge">Won</b>}
        </button>
      </li>
    );
  }
}
