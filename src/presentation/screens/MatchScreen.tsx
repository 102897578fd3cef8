import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Humans } from '../../application/controls/Humans.ts';
import { KeyLabels } from '../../application/controls/KeyLabels.ts';
import { Display } from '../../application/court/Display.ts';
import type { Match } from '../../application/match/Match.ts';
import { MatchHost } from '../../application/match/MatchHost.ts';
import { humansIn } from '../../application/match/MatchSetup.ts';
import { Status } from '../../domain/game/Status.ts';
import type { Screen } from '../page/Screen.ts';
import { CourtOverlay } from '../parts/CourtOverlay.tsx';

@injectable()
export class MatchScreen implements Screen {
  readonly name = 'match';

  constructor(
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(Display) private readonly display: Display,
    @inject(Humans) private readonly humans: Humans,
    @inject(KeyLabels) private readonly labels: KeyLabels,
  ) {}

  render(): ComponentChild {
    const { match } = this.host;
    if (!match) return undefined;

    return (
      <div class="screen" role="application" aria-label="Court" tabIndex={-1} data-first-focus>
        <CourtOverlay class="calls" match={match} display={this.display}>
          {this.#call(match)}
          {match.game.ball.rally === 0 && match.game.tick < 240 && this.#hints(match)}
        </CourtOverlay>
      </div>
    );
  }

  #call(match: Match): ComponentChild {
    if (!this.host.isCourtReady) return <p class="prompt">Loading…</p>;
    if (match.countdown > 0) return <p class="countdown">{match.countdown}</p>;
    return match.game.status === Status.Start && <p class="prompt">Press Space to start</p>;
  }

  #hints({ setup }: Match): ComponentChild {
    return humansIn(setup).map((side) => (
      <p key={side} class={`hint ${side}`}>
        {(['up', 'down'] as const).map((move) => (
          <span key={move}>
            {this.humans.controlsOf(move, side, setup).map((key) => (
              <kbd key={key}>{this.labels.labelOf(key)}</kbd>
            ))}
          </span>
        ))}
      </p>
    ));
  }
}
