import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Records } from '../../application/career/Records.ts';
import { Features } from '../../application/navigation/Features.ts';
import { Updates } from '../../application/navigation/Updates.ts';
import type { Match } from '../../application/session/Match.ts';
import { MatchHost } from '../../application/session/MatchHost.ts';
import { humansIn } from '../../application/setup/MatchSetup.ts';
import type { Highlights } from '../../domain/career/index.ts';
import { Button } from '../components/Button.tsx';
import { FinalScore } from '../components/FinalScore.tsx';
import { Panel } from '../components/Panel.tsx';
import { UpdateOffer } from '../components/UpdateOffer.tsx';
import { Hints } from '../page/Hints.tsx';
import type { Screen } from '../page/Screen.ts';
import { inKilometresAnHour, scoreOf, sentence } from '../text/results.ts';

@injectable()
export class GameOverScreen implements Screen {
  readonly name = 'gameOver';
  readonly follows = [this.updates];

  constructor(
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(Records) private readonly records: Records,
    @inject(Updates) private readonly updates: Updates,
    @inject(Features) private readonly features: Features,
    @inject(Hints) private readonly hints: Hints,
  ) {}

  render(): ComponentChild {
    const { match } = this.host;
    const winner = match?.game.scoreBoard.winner();
    if (!match || !winner) return undefined;
    const { setup, highlights, sequel } = match;
    const remark = remarkOn(match);

    return (
      <Panel
        class={`result ${winner}`}
        heading={sentence(winner, 'win', setup)}
        isAnnounced
        footer={this.hints.forMenu()}
      >
        <FinalScore {...scoreOf(match)} />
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
          {sequel && (
            <Button primary={winner === 'left' || undefined} onClick={() => sequel.open()}>
              {sequel.name}
            </Button>
          )}
          <Button primary={!sequel || winner !== 'left' || undefined} onClick={() => this.host.rematch()}>
            Rematch
          </Button>
          <div class="pairs">
            <Button onClick={() => void this.features.add('replays').then(() => this.host.watchReplay())}>
              Watch replay
            </Button>
            <Button onClick={() => this.host.leave()}>Quit to title</Button>
          </div>
          <UpdateOffer updates={this.updates} />
        </div>
      </Panel>
    );
  }

  #highlight(match: Match, record: keyof Highlights, name: string, amount: number, unit: string): ComponentChild {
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
function remarkOn({ kind, category, setup }: Match): string | undefined {
  if (humansIn(setup).length === 0) return undefined;
  if (kind === 'takenOver') return 'Taken over from a replay, so it sets no records.';
  if (category === 'custom') return 'Played under custom rules, so it sets no records.';
  return category === 'assisted' ? 'Assisted: it has records of its own.' : undefined;
}
