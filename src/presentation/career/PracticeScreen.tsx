import '../styles/coach.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { PracticeSession } from '../../application/career/coach/PracticeSession.ts';
import { layoutOf } from '../../application/display/CourtLayout.ts';
import { Display } from '../../application/display/Display.ts';
import { Button } from '../components/Button.tsx';
import { CoachFace } from '../components/CoachFace.tsx';
import { Countdown } from '../components/Countdown.tsx';
import { PauseButton } from '../components/PauseButton.tsx';
import { PlayArea } from '../components/PlayArea.tsx';
import { CourtPresenter } from '../court/CourtPresenter.ts';
import type { PaintContext } from '../court/PaintContext.ts';
import { PlayHints } from '../page/PlayHints.tsx';
import type { Screen } from '../page/Screen.ts';
import { paintPractice } from './paintPractice.ts';

/** The bubble fades when the ball is within this many pixels of it. */
const FADE_MARGIN = 30;

// The words for a script's placeholders, such as {top}, on a wide court and on an upright one.
const WIDE_WORDS = { top: 'top', bottom: 'bottom', above: 'above', below: 'below' };
const UPRIGHT_WORDS = { top: 'left', bottom: 'right', above: 'left of', below: 'right of' };

/** The practice court, with the coach's words in a bubble that follows its paddle. */
@injectable()
export class PracticeScreen implements Screen {
  readonly name = 'coach';
  #bubble: HTMLElement | null = null;

  constructor(
    @inject(PracticeSession) private readonly session: PracticeSession,
    @inject(Display) private readonly display: Display,
    @inject(PlayHints) private readonly hints: PlayHints,
    @inject(CourtPresenter) court: CourtPresenter,
  ) {
    court.painted.connect((layers, context) => {
      if (context.match !== session.match) return;
      paintPractice(layers, context, session.context?.speech.target);
      this.#anchorBubble();
      this.#fadeBubbleNearBall(context);
    });
  }

  render(): ComponentChild {
    const { session, hints } = this;
    const { match, speech } = session;
    if (!match || !speech) return undefined;

    const layout = layoutOf(match, this.display);
    const words = layout.bottom ? UPRIGHT_WORDS : WIDE_WORDS;
    const text = speech.text.replace(/\{(\w+)\}/g, (_, word: keyof typeof words) => words[word]);
    const isAsking = speech.choices.length > 0;

    return (
      <PlayArea layout={layout} heading="Practice with the coach" takesFocus={!isAsking}>
        <div class="speech" data-asking={isAsking || undefined} ref={this.#setBubble}>
          <div class="bubble">
            <CoachFace />
            <p role="status">
              {text} {!isAsking && speech.tally && <b>{speech.tally}</b>}
            </p>
            {isAsking && (
              <div key={text} class="button-row" role="group" aria-label={text} ref={focusFirstButton}>
                {speech.choices.map((choice, index) => (
                  <Button key={choice} primary={index === 0} onClick={() => session.choose(choice)}>
                    {choice}
                  </Button>
                ))}
              </div>
            )}
          </div>
        </div>
        {speech.showsControls && (
          <p class="hint left">{hints.toMove('left', match.setup, layout.bottom !== undefined)}</p>
        )}
        {!isAsking && <Countdown match={match} layout={layout} />}
        <PauseButton label="Pause, skip or leave" onPress={() => session.togglePause()} />
      </PlayArea>
    );
  }

  #fadeBubbleNearBall({ match, layout }: PaintContext): void {
    const box = this.#bubble?.firstElementChild?.getBoundingClientRect();
    if (!box) return;
    const { x, y } = layout.toDisplay(match.frame.ball);
    const isNear = (place: number, from: number, to: number): boolean =>
      place > from - FADE_MARGIN && place < to + FADE_MARGIN;
    const isUnder = isNear(innerWidth / 2 + x, box.left, box.right) && isNear(innerHeight / 2 + y, box.top, box.bottom);
    this.#bubble!.toggleAttribute('data-faded', isUnder && match.game.ball.ticksToServe === 0);
  }

  readonly #setBubble = (bubble: HTMLElement | null): void => {
    this.#bubble = bubble;
    this.#anchorBubble();
  };

  /** The style sheet adds the offset. Setting one number each frame is far cheaper than rendering. */
  #anchorBubble(): void {
    this.#bubble?.style.setProperty('--anchor', String(this.session.match?.frame.paddles.right ?? 0));
  }
}

function focusFirstButton(choices: HTMLElement | null): void {
  choices?.querySelector('button')?.focus();
}
