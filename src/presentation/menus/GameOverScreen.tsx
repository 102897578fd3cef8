import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Records } from '../../application/career/Records.ts';
import { Router } from '../../application/navigation/Router.ts';
import { Updates } from '../../application/navigation/Updates.ts';
import type { LocalMatch } from '../../application/session/LocalMatch.ts';
import { LocalSession } from '../../application/session/LocalSession.ts';
import { humansIn } from '../../application/setup/MatchSetup.ts';
import type { Highlights } from '../../domain/career/index.ts';
import { Button } from '../components/Button.tsx';
import { FinalScore } from '../components/FinalScore.tsx';
import { Panel } from '../components/Panel.tsx';
import { UpdateOffer } from '../components/UpdateOffer.tsx';
import { Hints } from '../page/Hints.tsx';
import type { Screen } from '../page/Screen.ts';
import { inKilometresAnHour, scoreOf, sentence } from '../text/resultText.ts';

@injectable()
export class GameOverScreen implements Screen {
  readonly name = 'gameOver';

  constructor(
    @inject(LocalSession) private readonly session: LocalSession,
    @inject(Records) private readonly records: Records,
    @inject(Updates) private readonly updates: Updates,
    @inject(Router) private readonly router: Router,
    @inject(Hints) private readonly hints: Hints,
  ) {}

  render(): ComponentChild {
    const match = this.session.localMatch;
    const winner = match?.runner.match.game.scoreBoard.winner();
    if (!match || !winner) return undefined;
    const { setup, highlights, nextStep } = match;
    const remark = remarkOn(match);

    return (
      <Panel
        class={`result ${winner}`}
        heading={sentence(winner, 'win', setup)}
        isAnnounced
        footer={this.hints.forMenu()}
      >
        <FinalScore {...scoreOf(match.runner.match)} />
        <dl class="highlights">
          {this.#highlight(
            match,
            'longestRally',
            'Longest rally',
            highlights.longestRally,
            highlights.longestRally === 1 ? 'hit' : 'hits',
          )}
          {this.#highlight(
            match,
            'topSpeed',
            'Top speed',
            inKilometresAnHour(highlights.topSpeed, setup.rules),
            'km/h',
          )}
        </dl>
        {remark && <p class="aside">{remark}</p>}
        <div class="menu">
          {nextStep && (
            <Button primary={winner === 'left' || undefined} onClick={() => nextStep.open()}>
              {nextStep.name}
            </Button>
          )}
          <Button primary={!nextStep || winner !== 'left' || undefined} onClick={() => this.session.rematch()}>
            Rematch
          </Button>
          <div class="pairs">
            <Button onClick={() => this.router.goTo('replay', { replay: match.recording })}>Watch replay</Button>
            <Button onClick={() => this.router.reset()}>Quit to title</Button>
          </div>
          <UpdateOffer updates={this.updates} />
        </div>
      </Panel>
    );
  }

  #highlight(match: LocalMatch, record: keyof Highlights, name: string, amount: number, unit: string): ComponentChild {
    return (
      <div>
        <dt class="caption">{name}</dt>
        <dd>
          {amount > 0 ? (
            <>
              <b>{amount}</b> {unit}
            </>
          ) : (
            <b>–</b>
          )}
          {this.records.wasBrokenIn(match, record) && <span class="caption badge">New record</span>}
        </dd>
      </div>
    );
  }
}

/** Says so when a match that people played does not count in the usual way. */
function remarkOn({ isTakenOver, category, setup }: LocalMatch): string | undefined {
  if (humansIn(setup).length === 0) return undefined;
  if (isTakenOver) return 'Taken over from a replay, so it sets no records.';
  if (category === 'custom') return 'Played under custom rules, so it sets no records.';
  return category === 'assisted' ? 'Assisted: it has records of its own.' : undefined;
}
