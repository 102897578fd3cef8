import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { MatchHost } from '../../application/match/MatchHost.ts';
import { sentence } from '../page/names.ts';
import type { Screen } from '../page/Screen.ts';
import { Button } from '../parts/Button.tsx';
import { Panel } from '../parts/Panel.tsx';

@injectable()
export class GameOverScreen implements Screen {
  readonly name = 'gameOver';

  constructor(@inject(MatchHost) private readonly host: MatchHost) {}

  render(): ComponentChild {
    const { match } = this.host;
    const winner = match?.game.scoreBoard.winner();
    if (!match || !winner) return undefined;
    const { scoreBoard } = match.game;

    return (
      <Panel class="result" heading={sentence(winner, 'win', match.setup)}>
        <p class="final-score">
          <span class="left">{scoreBoard.scoreOf('left')}</span> –{' '}
          <span class="right">{scoreBoard.scoreOf('right')}</span>
        </p>
        <div class="menu">
          <Button primary onClick={() => this.host.rematch()}>
            Rematch
          </Button>
          <Button onClick={() => this.host.leave()}>Quit to title</Button>
        </div>
      </Panel>
    );
  }
}
