import { Random } from '../../../domain/shared/index.ts';
import type { Router } from '../../navigation/Router.ts';
import type { SeedSource } from '../../session/SeedSource.ts';
import type { Settings } from '../../settings/Settings.ts';
import type { Campaign } from '../Campaign.ts';
import type { Progress } from '../Progress.ts';
import { DRILLS, medalFor, type DrillId } from './drills.ts';
import type { PracticeSession } from './PracticeSession.ts';
import { TUTORIAL_STEPS } from './tutorial.ts';

/** Takes a player through the tutorial or a drill, and saves the result. */
export class Coach {
  constructor(
    private readonly session: PracticeSession,
    private readonly router: Router,
    private readonly settings: Settings,
    private readonly seeds: SeedSource,
    private readonly progress: Progress,
    private readonly campaign: Campaign,
  ) {
    // The title's offer opens this screen before the coach has loaded.
    router.onShow('coach', () => session.context ?? this.teach());
  }

  async teach(): Promise<void> {
    const coach = this.session.begin();
    this.session.skip = () => this.#teachFrom(0);
    const choice = await coach.ask(
      'Hello, I’m your coach! In two minutes I can teach you all there is to Pong.',
      'Teach me',
      'Teach me by ear',
      'Not now',
    );
    if (choice === 'Not now') return this.router.reset();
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
    const coach = this.session.begin(drill.isAgainstWall);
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
      this.progress.score(id, score, coach.court.isAssisted);
      const verdict = medal
        ? `That’s a ${medal} medal${coach.court.isAssisted ? ', assisted' : ''}!`
        : 'No medal this time.';
      choice = await coach.ask(
        `You scored ${score}. ${verdict}${next ? ` The next is at ${next}.` : ''}`,
        'Again',
        'Back',
      );
    }
    this.session.leave();
  }

  async #teachFrom(first: number): Promise<void> {
    const coach = this.session.begin();
    for (let step = first; step < TUTORIAL_STEPS.length; step++) {
      this.session.skip = () => this.#teachFrom(step + 1);
      if (await TUTORIAL_STEPS[step]!(coach)) this.progress.passLesson(step);
    }

    this.session.skip = undefined;
    const choice = await coach.ask(
      'That’s all I know. Ready for a first match? It’s against Rookie, to five.',
      'Play',
      'Drills first',
    );
    if (choice === 'Play') this.campaign.open(0);
    else this.session.leave();
  }
}
