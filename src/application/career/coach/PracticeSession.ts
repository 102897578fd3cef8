import { Random, Signal } from '../../../domain/shared/index.ts';
import type { HumanControls } from '../../input/HumanControls.ts';
import type { Router } from '../../navigation/Router.ts';
import type { MatchHost } from '../../session/MatchHost.ts';
import type { SeedSource } from '../../session/SeedSource.ts';
import type { Settings } from '../../settings/Settings.ts';
import type { Campaign } from '../Campaign.ts';
import type { Progress } from '../Progress.ts';
import { DRILLS, medalFor, type DrillId } from './drills.ts';
import { PracticeCourt } from './PracticeCourt.ts';
import { ScriptContext, type Line } from './ScriptContext.ts';
import { TUTORIAL_STEPS } from './tutorial.ts';

/** Runs the scripts, one at a time, and lets the player pause, skip or leave any of them. */
export class PracticeSession {
  readonly changed = new Signal();
  #session: ScriptContext | undefined;
  #skip: (() => Promise<void>) | undefined;
  #isPaused = false;

  constructor(
    private readonly host: MatchHost,
    private readonly router: Router,
    private readonly humans: HumanControls,
    private readonly settings: Settings,
    private readonly seeds: SeedSource,
    private readonly progress: Progress,
    private readonly ladder: Campaign,
  ) {
    host.interrupted.connect(() => this.#pause());
    // The title's offer leads straight here.
    const greetNewcomer = (): void => {
      if (router.current === 'coach' && !this.#session) void this.teach();
    };
    router.changed.connect(greetNewcomer);
    greetNewcomer();
  }

  /** While the practice court is the one on show. */
  get session(): ScriptContext | undefined {
    return this.#session?.game === this.host.match?.game ? this.#session : undefined;
  }

  get line(): Line | undefined {
    if (!this.#isPaused || !this.session) return this.session?.line;
    return { text: 'Take your time.', choices: ['Carry on', ...(this.#skip ? ['Skip this'] : []), 'Leave'] };
  }

  async teach(): Promise<void> {
    const coach = this.#begin(() => this.#teachFrom(0));
    const choice = await coach.ask(
      'Hello, I’m your coach! In two minutes I can teach you all there is to Pong.',
      'Teach me',
      'Teach me by ear',
      'Not now',
    );
    if (choice === 'Not now') return this.host.leave();
    if (choice === 'Teach me by ear') {
      this.settings.set({ isEyesFree: true, isMuted: false });
      await coach.ask(
        'The beeps are the ball. High means that it is above your paddle, and low means below. They buzz when you are level with it, and quicken as it nears.',
        'Got it',
      );
    }
    await this.#teachFrom(0);
  }

  async drill(id: DrillId): Promise<void> {
    const drill = DRILLS[id];
    const coach = this.#begin(undefined, drill.isAgainstWall);
    const [bronze, silver, gold] = drill.marks;
    let choice: string = await coach.ask(
      `${drill.brief} Bronze is ${bronze}, silver ${silver} and gold ${gold}.`,
      'Start',
      'Back',
    );

    while (choice !== 'Back') {
      const score = await drill.run(coach, new Random(this.seeds.next()));
      const medal = medalFor(drill, score);
      const next = drill.marks.find((mark) => mark > score);
      this.progress.score(id, score, coach.isAssisted);
      const verdict = medal ? `That’s a ${medal} medal${coach.isAssisted ? ', assisted' : ''}!` : 'No medal this time.';
      choice = await coach.ask(
        `You scored ${score}. ${verdict}${next ? ` The next is at ${next}.` : ''}`,
        'Again',
        'Back',
      );
    }
    this.host.leave('training');
  }

  choose(choice: string): void {
    if (!this.#isPaused) return this.session?.choose(choice);
    if (choice === 'Leave') this.host.leave('training');
    else if (choice === 'Skip this') void this.#skip?.();
    else this.togglePause();
  }

  togglePause(): void {
    const { session } = this;
    if (!session) return;
    this.#isPaused = !this.#isPaused;
    this.host.setPace(this.#isPaused || session.line.choices.length > 0 ? 0 : 1);
    if (this.host.isPlaying && session.game.ball.ticksToServe === 0) this.host.match?.countIn();
    this.changed.emit();
  }

  #pause(): void {
    if (this.host.match?.pace) this.togglePause();
  }

  async #teachFrom(first: number): Promise<void> {
    const coach = this.#begin(undefined);
    for (let step = first; step < TUTORIAL_STEPS.length; step++) {
      this.#skip = () => this.#teachFrom(step + 1);
      if (await TUTORIAL_STEPS[step]!(coach)) this.progress.passLesson(step);
    }

    this.#skip = undefined;
    const choice = await coach.ask(
      'That’s all I know. Ready for a first match? It’s against Rookie, to five.',
      'Play',
      'Drills first',
    );
    if (choice === 'Play') this.ladder.open(0);
    else this.host.leave('training');
  }

  /** A new court ends whatever script had the last one. */
  #begin(skip: (() => Promise<void>) | undefined, isAgainstWall = false): ScriptContext {
    const court = new PracticeCourt(this.humans, this.settings, isAgainstWall);
    const session = new ScriptContext(court, this.host);
    session.changed.connect(() => this.changed.emit());
    this.host.show(court.match);
    court.match.disposed.once(() => (this.#session = undefined));
    [this.#session, this.#skip, this.#isPaused] = [session, skip, false];
    this.router.changeTo('coach');
    return session;
  }
}
