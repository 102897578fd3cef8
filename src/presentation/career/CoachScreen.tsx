import '../styles/coach.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { PracticeSession } from '../../application/career/coach/PracticeSession.ts';
import { layoutOf } from '../../application/display/CourtLayout.ts';
import { Display } from '../../application/display/Display.ts';
import { Button } from '../components/Button.tsx';
import { CoachFace } from '../components/CoachFace.tsx';
import { Countdown } from '../components/Countdown.tsx';
import { CourtOverlay } from '../components/CourtOverlay.tsx';
import { PauseButton } from '../components/PauseButton.tsx';
import { CourtPresenter } from '../court/CourtPresenter.ts';
import type { PaintContext } from '../court/PaintContext.ts';
import { PlayHints } from '../page/PlayHints.tsx';
import type { Screen } from '../page/Screen.ts';
import { paintPractice } from './paintPractice.ts';

/** In pixels. */
const ROOM_FOR_BALL = 30;

const LYING = { top: 'top', bottom: 'bottom', above: 'above', below: 'below' };
const UPRIGHT = { top: 'left', bottom: 'right', above: 'left of', below: 'right of' };

/** The practice court, with the coach's words in a bubble that follows its paddle. */
@injectable()
export class CoachScreen implements Screen {
  readonly name = 'coach';
  #bubble: HTMLElement | null = null;

  constructor(
    @inject(PracticeSession) private readonly session: PracticeSession,

    @inject(Display) private readonly display: Display,
    @inject(PlayHints) private readonly hints: PlayHints,
    @inject(CourtPresenter) court: CourtPresenter,
  ) {
    court.painted.connect((layers, scene) => {
      if (scene.match !== session.match) return;
      paintPractice(layers, scene, session.context?.speech.target);
      this.#anchorBubble();
      this.#makeWayForBall(scene);
    });
  }

  render(): ComponentChild {
    const { session, hints } = this;
    const { match, speech } = session;
    if (!match || !speech) return undefined;

    const layout = layoutOf(match, this.display);
    const words = layout.bottom ? UPRIGHT : LYING;
    const text = speech.text.replace(/\{(\w+)\}/g, (_, word: keyof typeof words) => words[word]);
    const isAsking = speech.choices.length > 0;

    return (
      <div
        class="screen match"
        role="application"
        aria-labelledby="heading"
        tabIndex={-1}
        data-first-focus={!isAsking || undefined}
      >
        <h1 id="heading" class="unseen">
          Practice with the coach
        </h1>
        <CourtOverlay class="calls" layout={layout}>
          <div class="speech" data-asking={isAsking || undefined} ref={this.#keepBubble}>
            <div class="bubble">
              <CoachFace />
              <p role="status">
                {text} {!isAsking && speech.tally && <b>{speech.tally}</b>}
              </p>
              {isAsking && (
                <div key={text} class="pairs" role="group" aria-label={text} ref={focusFirstButton}>
                  {speech.choices.map((choice, index) => (
                    <Button key={choice} primary={index === 0 || undefined} onClick={() => session.choose(choice)}>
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
        </CourtOverlay>
      </div>
    );
  }

  #makeWayForBall({ match, layout }: PaintContext): void {
    const box = this.#bubble?.firstElementChild?.getBoundingClientRect();
    if (!box) return;
    const { x, y } = layout.toDisplay(match.frame.ball);
    const isNear = (place: number, from: number, to: number): boolean =>
      place > from - ROOM_FOR_BALL && place < to + ROOM_FOR_BALL;
    const isUnder = isNear(innerWidth / 2 + x, box.left, box.right) && isNear(innerHeight / 2 + y, box.top, box.bottom);
    this.#bubble!.toggleAttribute('data-faint', isUnder && match.game.ball.ticksToServe === 0);
  }

  readonly #keepBubble = (bubble: HTMLElement | null): void => {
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
