import '../styles/court.css';
import { computed } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { layoutOf } from '../../application/display/CourtLayout.ts';
import { Display } from '../../application/display/Display.ts';
import { LocalSession } from '../../application/session/LocalSession.ts';
import { humansIn } from '../../application/setup/MatchSetup.ts';
import { Status, ticksIn } from '../../domain/game/index.ts';
import { Countdown } from '../components/Countdown.tsx';
import { PauseButton } from '../components/PauseButton.tsx';
import { PlayArea } from '../components/PlayArea.tsx';
import { PlayHints } from '../page/PlayHints.tsx';
import type { Screen } from '../page/Screen.ts';
import { describeMatch } from '../text/names.ts';

const HINT_TICKS = ticksIn(2.5);

@injectable()
export class MatchScreen implements Screen {
  readonly name = 'match';
  readonly #showsHints = computed(() => (this.session.match?.tick ?? 0) < HINT_TICKS);

  constructor(
    @inject(LocalSession) private readonly session: LocalSession,
    @inject(Display) private readonly display: Display,
    @inject(PlayHints) private readonly hints: PlayHints,
  ) {}

  render(): ComponentChild {
    const { match } = this.session;
    if (!match) return undefined;
    const { setup } = match;
    const showsHints = this.#showsHints.value;
    const layout = layoutOf(match, this.display);

    return (
      <PlayArea layout={layout} heading={describeMatch(match)} describedBy="help">
        <div id="help">
          <Countdown match={match} layout={layout} />
          {match.status === Status.Start && (
            <button type="button" class="prompt" data-part-of-court onClick={() => this.session.start()}>
              {this.hints.toStart()}
            </button>
          )}
          {showsHints &&
            humansIn(setup).map((side) => (
              <p key={side} class={`hint ${side}`}>
                {this.hints.toMove(side, setup, layout.bottom !== undefined)}
              </p>
            ))}
          {showsHints && <p class="pause-hint">{this.hints.toPause()}</p>}
        </div>
        <PauseButton label="Pause" onPress={() => this.session.pause()} />
      </PlayArea>
    );
  }
}
