import {
  MEDAL_SCORES,
  medalFor,
  nextMedalScore,
  TUTORIAL_STEPS,
  type Category,
  type DrillId,
} from '../../../domain/career/index.ts';
import { Random } from '../../../domain/shared/index.ts';
import type { Router } from '../../navigation/Router.ts';
import type { SeedSource } from '../../session/SeedSource.ts';
import type { Settings } from '../../settings/Settings.ts';
import type { CampaignService } from '../CampaignService.ts';
import type { TrainingService } from '../TrainingService.ts';
import { DRILLS } from './drills.ts';
import type { PracticeSession } from './PracticeSession.ts';
import { TUTORIAL_SCRIPTS } from './tutorial.ts';

/** Application service: takes a player through the tutorial or a drill, and saves the result. */
export class Coach {
  constructor(
    private readonly session: PracticeSession,
    private readonly router: Router,
    private readonly settings: Settings,
    private readonly seeds: SeedSource,
    private readonly training: TrainingService,
    private readonly campaign: CampaignService,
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
    const { bronze, silver, gold } = MEDAL_SCORES[id];
    let choice: string = await coach.ask(
      `${drill.instructions} Bronze is ${bronze}, silver ${silver} and gold ${gold}.`,
      'Start',
      'Back',
    );

    while (choice !== 'Back') {
      const score = await drill.run(coach, new Random(this.seeds.next()));
      const category = coach.court.isAssisted ? 'assisted' : 'standard';
      this.training.finishDrill(id, score, category);
      choice = await coach.ask(describeScore(id, score, category), 'Again', 'Back');
    }
    this.session.leave();
  }

  async #teachFrom(first: number): Promise<void> {
    const coach = this.session.begin();
    for (const step of TUTORIAL_STEPS.slice(first)) {
      this.session.skip = () => this.#teachFrom(TUTORIAL_STEPS.indexOf(step) + 1);
      if (await TUTORIAL_SCRIPTS[step](coach)) this.training.passStep(step);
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

function describeScore(drill: DrillId, score: number, category: Category): string {
  const medal = medalFor(drill, score);
  const next = nextMedalScore(drill, score);
  const result = medal
    ? `That’s a ${medal} medal${category === 'assisted' ? ', assisted' : ''}!`
    : 'No medal this time.';
  return `You scored ${score}. ${result}${next ? ` The next is at ${next}.` : ''}`;
}
