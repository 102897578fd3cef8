import type { TutorialStep } from '../../../domain/career/index.ts';
import type { Feed } from './PracticeCourt.ts';
import { isOn, type Return, type ScriptContext, type Target } from './ScriptContext.ts';

/** The coach's script for each step of the tutorial. Each resolves with whether the step was passed. */
export const TUTORIAL_SCRIPTS: Record<TutorialStep, (coach: ScriptContext) => Promise<boolean>> = {
  move,
  return: returnTheBall,
  aim,
  slice,
};

async function move(coach: ScriptContext): Promise<boolean> {
  const { paddles } = coach.game;
  const top: Target = { side: 'left', y: -205, length: 130 };
  const bottom = { ...top, y: 205 };

  coach.say('First, moving. Take your paddle to the light by the {top} wall.', { target: top, showsControls: true });
  await coach.until(() => isOn(top, paddles.left.y));
  coach.say('Good. Now all the way to the {bottom}.', { target: bottom, showsControls: true });
  await coach.until(() => isOn(bottom, paddles.left.y));
  return true;
}

async function returnTheBall(coach: ScriptContext): Promise<boolean> {
  await coach.ask('That is all the controls there are. Now I’ll send you some balls. Just get in their way.', 'Ready');
  return practise(coach, 3, {
    instruction: 'Get in the ball’s way.',
    feed: (ball) => ({ from: [0, -120, 120][ball % 3]!, to: [80, -110, 20, -30][ball % 4]! }),
    mistakeIn: () => undefined,
  });
}

async function aim(coach: ScriptContext): Promise<boolean> {
  await coach.ask(
    'Now aiming. The ball goes back flat off the middle of your paddle, and at an angle off either end.',
    'Ready',
  );
  let isPassed = true;
  for (const [y, way] of [
    [-160, '{top}'],
    [160, '{bottom}'],
  ] as const) {
    const target: Target = { side: 'right', y, length: 220 };
    const isHit = await practise(coach, 1, {
      instruction: `Hit the light by the ${way} wall. Take the ball a little ${way === '{top}' ? '{above}' : '{below}'} your paddle’s middle.`,
      target,
      feed: () => ({ from: 0, to: 0 }),
      mistakeIn: (shot) => (isOn(target, shot.y) ? undefined : 'Not quite: that missed the light.'),
    });
    isPassed &&= isHit;
  }
  return isPassed;
}

async function slice(coach: ScriptContext): Promise<boolean> {
  await coach.ask('Last, the slice. If your paddle is moving as it hits, the ball is dragged the same way.', 'Ready');
  return practise(coach, 2, {
    instruction: 'Wait to one side, and sweep through the ball as it arrives.',
    feed: (ball) => ({ from: 0, to: ball % 2 === 0 ? 40 : -40 }),
    mistakeIn: ({ swing }) => (Math.abs(swing) >= 0.4 ? undefined : 'You had stopped. Keep moving through the hit.'),
  });
}

interface Task {
  readonly instruction: string;
  readonly target?: Target;
  feed(ball: number): Omit<Feed, 'speed'>;
  mistakeIn(shot: Return): string | undefined;
}

/** Feeds balls until enough are returned well. After three mistakes in a row, the player may slow down or move on. */
async function practise(coach: ScriptContext, needed: number, task: Task): Promise<boolean> {
  const { instruction, target } = task;
  let [good, badInARow, speed, remark] = [0, 0, 380, ''];

  for (let ball = 0; good < needed; ball++) {
    coach.say(`${remark} ${instruction}`.trim(), { target, tally: `${good} of ${needed}` });
    const shot = await coach.play({ ...task.feed(ball), speed });
    const mistake = shot ? task.mistakeIn(shot) : 'Missed. Never mind.';
    remark = mistake ?? 'That’s it!';
    [good, badInARow] = mistake ? [good, badInARow + 1] : [good + 1, 0];
    if (badInARow < 3) continue;

    const choice = await coach.ask(
      'This one takes practice. What would you like?',
      'Slower balls',
      'Keep trying',
      'Move on',
    );
    if (choice === 'Move on') return false;
    if (choice === 'Slower balls') speed = Math.max(200, speed * 0.75);
    [badInARow, remark] = [0, ''];
  }
  return true;
}
