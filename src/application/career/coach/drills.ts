import type { Random } from '../../../domain/shared/index.ts';
import { isOn, type ScriptContext, type Target } from './ScriptContext.ts';

export const MEDALS = ['bronze', 'silver', 'gold'] as const;

export type Medal = (typeof MEDALS)[number];

export interface Drill {
  readonly name: string;
  readonly brief: string;
  /** The score that each medal takes. */
  readonly marks: readonly [bronze: number, silver: number, gold: number];
  readonly isAgainstWall?: boolean;
  /** Resolves with the score. */
  readonly run: (coach: ScriptContext, luck: Random) => Promise<number>;
}

const targets: Drill = {
  name: 'Targets',
  brief: 'Ten balls. Send each one back into the light.',
  marks: [4, 6, 9],
  async run(coach, luck) {
    let [hits, remark] = [0, ''];
    for (let ball = 1; ball <= 10; ball++) {
      const [y, place] = luck.pick([
        [-180, 'by the {top} wall'],
        [0, 'in the middle'],
        [180, 'by the {bottom} wall'],
      ] as const);
      const target: Target = { side: 'right', y, length: 180 };
      coach.say(`${remark}Ball ${ball}: ${place}.`, { target, tally: `${hits} on target` });
      const shot = await coach.play({ from: luck.nextNormal() * 60, to: luck.nextNormal() * 50, speed: 420 });
      if (isOn(target, shot?.y)) hits++;
      remark = isOn(target, shot?.y) ? 'Hit! ' : 'Missed. ';
    }
    return hits;
  },
};

const machine: Drill = {
  name: 'Ball machine',
  brief: 'Twenty balls, each faster and wilder than the last. Return all you can.',
  marks: [10, 15, 19],
  async run(coach, luck) {
    let returned = 0;
    for (let ball = 1; ball <= 20; ball++) {
      coach.say(`Ball ${ball}.`, { tally: `${returned} returned` });
      const spread = 150 + ball * 25;
      const feed = { from: (luck.next() - 0.5) * 400, to: (luck.next() * 2 - 1) * spread, speed: 420 + ball * 36 };
      if (await coach.play(feed)) returned++;
    }
    return returned;
  },
};

const survive: Drill = {
  name: 'Survive',
  brief: 'One ball, and I never miss. How many times can you send it back?',
  marks: [4, 7, 10],
  isAgainstWall: true,
  async run(coach, luck) {
    coach.court.feed({ from: 0, to: luck.pick([-120, 120]), speed: 400 });
    for (let returns = 0; ; returns++) {
      coach.say('Keep it going!', { tally: `${returns} returned` });
      const { type } = await coach.until((events) =>
        events.find((event) => event.type === 'score' || (event.type === 'hit' && event.side === 'left')),
      );
      if (type === 'score') return returns;
    }
  },
};

export const DRILLS = { targets, machine, survive };

export type DrillId = keyof typeof DRILLS;

export const DRILL_IDS = Object.keys(DRILLS) as readonly DrillId[];

export function medalFor({ marks }: Drill, score: number): Medal | undefined {
  return MEDALS[marks.findLastIndex((mark) => score >= mark)];
}
