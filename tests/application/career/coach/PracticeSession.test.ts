import { Campaign } from '../../../../src/application/career/Campaign.ts';
import { DRILLS } from '../../../../src/application/career/coach/drills.ts';
import { PracticeSession } from '../../../../src/application/career/coach/PracticeSession.ts';
import { Progress } from '../../../../src/application/career/Progress.ts';
import { predictIntercept } from '../../../../src/domain/opponent/predictIntercept.ts';
import { anApp } from '../../../support/anApp.ts';
import { listenTo, settled } from '../../../support/signals.ts';

function aPupil() {
  const table = anApp();
  const { host, router, humans, settings, seeds, store, notices, pointers } = table;
  const progress = new Progress(store, notices);
  const ladder = new Campaign(host, progress);
  const coach = new PracticeSession(host, router, humans, settings, seeds, progress, ladder);
  table.commands.playToggled.connect(() => coach.togglePause());

  /** Leads the paddle with a finger, until the coach asks something. */
  async function play(goalOf) {
    for (let frame = 0; frame < 4000 && coach.line.choices.length === 0; frame++) {
      pointers.press(1, { x: 0, y: goalOf(host.match.game, coach.session.target, coach.line.text) });
      table.frame(50);
      await settled();
    }
    return coach.line.text;
  }
  const choose = (choice) => {
    expect(coach.line.choices).toContain(choice);
    coach.choose(choice);
    return settled();
  };
  return { ...table, coach, progress, ladder, play, choose };
}

const arrival = ({ ball, paddles, rules }) => predictIntercept(ball.position, ball.velocity, paddles.left.front, rules);

/** Does as it is told: goes to a light, aims at one, or sweeps through the ball. */
function obedient(game, target, text) {
  if (target?.side === 'left') return target.y;
  const { y, seconds } = arrival(game);
  if (text.includes('sweep')) return y + (seconds < 0.12 && game.ball.ticksToServe === 0 ? 90 : -55);
  return target ? y - ((target.y - y) / 900 / 1.1) * 48 : y;
}

const asleep = () => -270;

it('teaches moving, returning, aiming and slicing, and then opens a first match', async () => {
  const { coach, router, host, progress, play, choose } = aPupil();
  router.changeTo('coach');
  expect([coach.line.text, progress.value.lessonsPassed]).toEqual([expect.stringContaining('your coach'), []]);
  await choose('Teach me');

  for (const next of ['send you some balls', 'Now aiming', 'the slice']) {
    expect(await play(obedient)).toContain(next);
    await choose('Ready');
  }
  expect(await play(obedient)).toContain('first match');
  await choose('Play');

  expect([router.current, host.match.setup.right, progress.value.lessonsPassed]).toEqual([
    'match',
    'cpu-1',
    [0, 1, 2, 3],
  ]);
  expect(coach.session).toBeUndefined();
});

it('can be paused, skipped and left at any moment, and an abandoned script stays silent', async () => {
  const { coach, router, host, progress, tap, wait, play, choose } = aPupil();
  router.changeTo('coach');
  await choose('Teach me');

  tap('Escape');
  await choose('Skip this');
  await choose('Ready');
  host.interrupt();
  const { tick } = host.view();
  wait(1);
  expect(host.view().tick).toBe(tick);

  await choose('Carry on');
  expect(await play(asleep)).toContain('takes practice');
  await choose('Move on');
  expect(coach.line.text).toContain('Now aiming');

  tap('KeyP');
  await choose('Leave');
  expect([router.current, host.match, coach.line]).toEqual(['training', undefined, undefined]);
  expect(progress.value.lessonsPassed).toEqual([]);
});

it.each([
  ['targets', obedient, /You scored (9|10)\. That’s a gold/],
  ['machine', obedient, /You scored (19|20)\. That’s a gold/],
  ['survive', obedient, /gold/],
  ['survive', asleep, /You scored 0\. No medal this time\. The next is at 4/],
])('gives the medal that was earned in %s (%#)', async (drill, player, verdict) => {
  const { coach, progress, play, choose } = aPupil();
  void coach.drill(drill);
  await choose('Start');

  const said = await play(player);

  expect(said).toMatch(verdict);
  expect(said).toContain(`scored ${progress.value.bests[drill]}.`);
});

async function aPupilWho(answer) {
  const pupil = aPupil();
  pupil.router.changeTo('coach');
  await pupil.choose(answer);
  return pupil;
}

it('lets a newcomer go, and answers to nothing afterwards', async () => {
  const { coach, router, host } = await aPupilWho('Not now');

  coach.choose('Teach me');
  coach.togglePause();
  coach.togglePause();
  host.interrupted.emit();

  expect([router.current, coach.line]).toEqual(['title', undefined]);
});

it('turns the sound on, and explains it, for someone who plays by ear', async () => {
  const { coach, router, settings, choose } = aPupil();
  settings.set({ isMuted: true });
  router.changeTo('coach');

  await choose('Teach me by ear');
  expect(settings.value).toMatchObject({ isEyesFree: true, isMuted: false });
  expect(coach.line.text).toContain('The beeps are the ball');

  await choose('Got it');
  expect(coach.line.text).toContain('First, moving');
});

it('can be skipped from the greeting to the end, where the drills are offered', async () => {
  const { coach, router, choose } = aPupil();
  router.changeTo('coach');

  for (let skips = 0; skips < 5; skips++) {
    coach.togglePause();
    await choose('Skip this');
  }
  coach.togglePause();
  expect(coach.line).toEqual({ text: 'Take your time.', choices: ['Carry on', 'Leave'] });

  await choose('Carry on');
  await choose('Drills first');
  expect(router.current).toBe('training');
});

it('needs no pause while it waits for an answer, and goes on waiting after one', () => {
  const { coach, router, host } = aPupil();
  router.changeTo('coach');

  host.interrupt();
  expect(coach.line.choices).toContain('Teach me');

  coach.togglePause();
  coach.togglePause();
  expect(host.isPlaying).toBe(false);
});

it('counts the player back in only if a ball is in the air', async () => {
  const { coach, host, wait, choose } = aPupil();
  const countdowns = () => [0, 1].map(() => (coach.togglePause(), host.match.countdown));
  void coach.drill('machine');
  await choose('Start');
  expect(countdowns()).toEqual([0, 0]);

  wait(1.2);

  expect(countdowns()).toEqual([0, 3]);
});

it('stops for the first light until the paddle is in it, and tells of each new line', async () => {
  const { coach, pointers, wait } = await aPupilWho('Teach me');
  const changed = listenTo(coach.changed);
  const lightAfterGoingTo = async (y) => {
    pointers.press(1, { x: 0, y });
    wait(1);
    await settled();
    return [coach.session.target.y, coach.session.tally, coach.line.showsControls];
  };

  expect(coach.session.game.paddles.right.length).toBe(96);
  expect(await lightAfterGoingTo(-135)).toEqual([-205, '', true]);
  expect(await lightAfterGoingTo(-140)).toEqual([205, '', true]);
  expect([coach.line.text, changed.mock.calls.length]).toEqual([expect.stringContaining('{bottom}'), 1]);
});

it('briefs a drill, names the next medal, and offers it again', async () => {
  const { coach, router, choose } = aPupil();
  const run = jest.spyOn(DRILLS.targets, 'run').mockResolvedValueOnce(6).mockResolvedValueOnce(9);
  void coach.drill('targets');
  expect(coach.line).toEqual({
    text: 'Ten balls. Send each one back into the light. Bronze is 4, silver 6 and gold 9.',
    choices: ['Start', 'Back'],
  });

  await choose('Start');
  expect(coach.line.text).toBe('You scored 6. That’s a silver medal! The next is at 9.');
  await choose('Again');
  run.mockRestore();
  expect(coach.line.text).toBe('You scored 9. That’s a gold medal!');

  await choose('Back');
  expect(router.current).toBe('training');
});

it.each([
  [{}, 'survive', { bests: { survive: 0 }, assisted: { bests: {} } }],
  [{ pace: 0.85 }, 'survive', { bests: {}, assisted: { bests: { survive: 0 } } }],
  [{ paddleSize1: 1.5 }, 'survive', { bests: {}, assisted: { bests: { survive: 0 } } }],
])('with the assists %j, keeps the score of %s in its own place', async (assists, drill, { bests, assisted }) => {
  const { coach, settings, progress, play, choose } = aPupil();
  settings.set(assists);

  void coach.drill(drill);
  await choose('Start');
  await play((game) => (game.ball.position.y > 0 ? -270 : 270));

  expect([progress.value.bests, progress.value.assisted.bests]).toEqual([bests, assisted.bests]);
});
