import type { DrillId } from '../../../domain/career/index.ts';
import type { Random } from '../../../domain/shared/index.ts';
import { isOn, type ScriptContext, type Target } from './ScriptContext.ts';

/** The coach's script for one drill. The scores that earn its medals are in the domain. */
interface Drill {
  readonly name: string;
  readonly instructions: string;
  readonly isAgainstWall?: boolean;
  /** Resolves with the score. */
  readonly run: (coach: ScriptContext, random: Random) => Promise<number>;
}

const targets: Drill = {
  name: 'Targets',
  instructions: 'Ten balls. Send each one back into the light.',
  async run(coach, random) {
    let [hits, remark] = [0, ''];
    for (let ball = 1; ball <= 10; ball++) {
      const [y, place] = random.pick([
        [-180, 'by the {top} wall'],
        [0, 'in the middle'],
        [180, 'by the {bottom} wall'],
      ] as const);
      const target: Target = { side: 'right', y, length: 180 };
      coach.say(`${remark}Ball ${ball}: ${place}.`, { target, tally: `${hits} on target` });
      const shot = await coach.play({ from: random.nextNormal() * 60, to: random.nextNormal() * 50, speed: 420 });
      if (isOn(target, shot?.y)) hits++;
      remark = isOn(target, shot?.y) ? 'Hit! ' : 'Missed. ';
    }
    return hits;
  },
};

const machine: Drill = {
  name: 'Ball machine',
  instructions: 'Twenty balls, each faster and wilder than the last. Return all you can.',
  async run(coach, random) {
    let returned = 0;
    for (let ball = 1; ball <= 20; ball++) {
      coach.say(`Ball ${ball}.`, { tally: `${returned} returned` });
      const spread = 150 + ball * 25;
      const feed = { from: (random.next() - 0.5) * 400, to: (random.next() * 2 - 1) * spread, speed: 420 + ball * 36 };
      if (await coach.play(feed)) returned++;
    }
    return returned;
  },
};

const survive: Drill = {
  name: 'Survive',
  instructions: 'One ball, and I never miss. How many times can you send it back?',
  isAgainstWall: true,
  async run(coach, random) {
    coach.court.feed({ from: 0, to: random.pick([-120, 120]), speed: 400 });
    for (let returns = 0; ; returns++) {
      coach.say('Keep it going!', { tally: `${returns} returned` });
      const { type } = await coach.until((events) =>
        events.find((event) => event.type === 'score' || (event.type === 'hit' && event.side === 'left')),
      );
      if (type === 'score') return returns;
    }
  },
};

export const DRILLS: Record<DrillId, Drill> = { targets, machine, survive };
