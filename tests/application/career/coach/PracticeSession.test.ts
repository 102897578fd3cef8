import { DRILLS } from '../../../../src/application/career/coach/drills.ts';
import { TUTORIAL_STEPS } from '../../../../src/domain/career/index.ts';
import { predictIntercept } from '../../../../src/domain/opponent/predictIntercept.ts';
import { anAppWithTraining } from '../../../support/anAppWithTraining.ts';
import { changesOf, settled } from '../../../support/signals.ts';

function aLearner() {
  const app = anAppWithTraining();
  const { current, session, pointers } = app;

  /** Leads the paddle with a finger, until the coach asks something. */
  async function play(goalOf) {
    for (let frame = 0; frame < 4000 && session.speech.choices.length === 0; frame++) {
      pointers.press(1, { x: 0, y: goalOf(current.match.game, session.speech.target, session.speech.text) });
      app.frame(50);
      await settled();
    }
    return session.speech.text;
  }
  const choose = (choice) => {
    expect(session.speech.choices).toContain(choice);
    session.choose(choice);
    return settled();
  };
  return { ...app, play, choose };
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
  const { session, router, current, service, play, choose } = aLearner();
  router.goTo('coach');
  expect([session.speech.text, service.training.stepsPassed]).toEqual([expect.stringContaining('your coach'), []]);
  await choose('Teach me');

  for (const next of ['send you some balls', 'Now aiming', 'the slice']) {
    expect(await play(obedient)).toContain(next);
    await choose('Ready');
  }
  expect(await play(obedient)).toContain('first match');
  await choose('Play');

  expect([router.screen, current.match.setup.right, service.training.stepsPassed]).toEqual([
    'match',
    'cpu-1',
    TUTORIAL_STEPS,
  ]);
  expect(session.context).toBeUndefined();
});

it('can be paused, skipped and left at any moment, and an abandoned script stays silent', async () => {
  const { session, router, current, service, tap, wait, play, choose } = aLearner();
  router.goTo('coach');
  await choose('Teach me');

  tap('Escape');
  await choose('Skip this');
  await choose('Ready');
  current.interrupt();
  const { tick } = current.view();
  wait(1);
  expect(current.view().tick).toBe(tick);

  await choose('Carry on');
  expect(await play(asleep)).toContain('takes practice');
  await choose('Move on');
  expect(session.speech.text).toContain('Now aiming');

  tap('KeyP');
  await choose('Leave');
  expect([router.screen, current.match, session.speech]).toEqual(['training', undefined, undefined]);
  expect(service.training.stepsPassed).toEqual([]);
});

it.each([
  ['targets', obedient, /You scored (9|10)\. That’s a gold/],
  ['machine', obedient, /You scored (19|20)\. That’s a gold/],
  ['survive', obedient, /gold/],
  ['survive', asleep, /You scored 0\. No medal this time\. The next is at 4/],
])('gives the medal that was earned in %s (%#)', async (drill, player, verdict) => {
  const { coach, service, play, choose } = aLearner();
  void coach.drill(drill);
  await choose('Start');

  const said = await play(player);

  expect(said).toMatch(verdict);
  expect(said).toContain(`scored ${service.training.results.standard.bests[drill]}.`);
});

async function aLearnerWho(answer) {
  const learner = aLearner();
  learner.router.goTo('coach');
  await learner.choose(answer);
  return learner;
}

it('closes when the player declines the tutorial, and ignores input afterwards', async () => {
  const { session, router, current } = await aLearnerWho('Not now');

  session.choose('Teach me');
  session.togglePause();
  session.togglePause();
  current.interrupt();

  expect([router.screen, session.speech]).toEqual(['title', undefined]);
});

it('turns the sound on, and explains it, for someone who plays by ear', async () => {
  const { session, router, settings, choose } = aLearner();
  settings.set({ isMuted: true });
  router.goTo('coach');

  await choose('Teach me by ear');
  expect(settings.value).toMatchObject({ isEyesFree: true, isMuted: false });
  expect(session.speech.text).toContain('The beeps are the ball');

  await choose('Got it');
  expect(session.speech.text).toContain('First, moving');
});

it('can be skipped from the greeting to the end, where the drills are offered', async () => {
  const { session, router, choose } = aLearner();
  router.goTo('coach');

  for (let skips = 0; skips < 5; skips++) {
    session.togglePause();
    await choose('Skip this');
  }
  session.togglePause();
  expect(session.speech).toEqual({ text: 'Take your time.', choices: ['Carry on', 'Leave'] });

  await choose('Carry on');
  await choose('Drills first');
  expect(router.screen).toBe('training');
});

it('needs no pause while it waits for an answer, and goes on waiting after one', () => {
  const { session, router, current } = aLearner();
  router.goTo('coach');

  current.interrupt();
  expect(session.speech.choices).toContain('Teach me');

  session.togglePause();
  session.togglePause();
  expect(current.isPlaying).toBe(false);
});

it('counts the player back in only if a ball is in the air', async () => {
  const { coach, session, current, wait, choose } = aLearner();
  const countdowns = () => [0, 1].map(() => (session.togglePause(), current.match.countdown));
  void coach.drill('machine');
  await choose('Start');
  expect(countdowns()).toEqual([0, 0]);

  wait(1.2);

  expect(countdowns()).toEqual([0, 3]);
});

it('stops for the first light until the paddle is in it, and changes its speech once', async () => {
  const { session, pointers, wait } = await aLearnerWho('Teach me');
  const changed = changesOf(() => session.speech);
  const lightAfterGoingTo = async (y) => {
    pointers.press(1, { x: 0, y });
    wait(1);
    await settled();
    return [session.speech.target.y, session.speech.tally, session.speech.showsControls];
  };

  expect(session.context.game.paddles.right.length).toBe(96);
  expect(await lightAfterGoingTo(-135)).toEqual([-205, undefined, true]);
  expect(await lightAfterGoingTo(-140)).toEqual([205, undefined, true]);
  expect([session.speech.text, changed.length]).toEqual([expect.stringContaining('{bottom}'), 1]);
});

it('explains a drill, names the next medal, and offers it again', async () => {
  const { coach, session, router, choose } = aLearner();
  const run = jest.spyOn(DRILLS.targets, 'run').mockResolvedValueOnce(6).mockResolvedValueOnce(9);
  void coach.drill('targets');
  expect(session.speech).toEqual({
    text: 'Ten balls. Send each one back into the light. Bronze is 4, silver 6 and gold 9.',
    choices: ['Start', 'Back'],
  });

  await choose('Start');
  expect(session.speech.text).toBe('You scored 6. That’s a silver medal! The next is at 9.');
  await choose('Again');
  run.mockRestore();
  expect(session.speech.text).toBe('You scored 9. That’s a gold medal!');

  await choose('Back');
  expect(router.screen).toBe('training');
});

it.each([
  [{}, 'survive', { bests: { survive: 0 }, assisted: { bests: {} } }],
  [{ pace: 0.85 }, 'survive', { bests: {}, assisted: { bests: { survive: 0 } } }],
  [{ paddleSize1: 1.5 }, 'survive', { bests: {}, assisted: { bests: { survive: 0 } } }],
])('with the assists %j, saves the score of %s in the right category', async (assists, drill, { bests, assisted }) => {
  const { coach, settings, service, play, choose } = aLearner();
  settings.set(assists);

  void coach.drill(drill);
  await choose('Start');
  await play((game) => (game.ball.position.y > 0 ? -270 : 270));

  expect([service.training.results.standard.bests, service.training.results.assisted.bests]).toEqual([
    bests,
    assisted.bests,
  ]);
});

it('is left by the browser’s Back button, and paused by a screen that covers it', async () => {
  const { session, router } = await aLearnerWho('Teach me');
  router.goTo('map');
  router.goBack();
  expect(session.speech.choices).toContain('Carry on');

  router.requestBack(1);

  expect([router.screen, session.match]).toEqual(['title', undefined]);
});
