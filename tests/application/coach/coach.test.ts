import { Coach } from '../../../src/application/coach/Coach.ts';
import { Ladder } from '../../../src/application/coach/Ladder.ts';
import { Progress } from '../../../src/application/coach/Progress.ts';
import { Welcome } from '../../../src/application/memory/Welcome.ts';
import { forecast } from '../../../src/domain/opponent/forecast.ts';
import { aTable } from '../../support/aTable.ts';

function aPupil() {
  const table = aTable();
  const { host, screens, humans, settings, seeds, shelf, notices, pointers } = table;
  const progress = new Progress(shelf, notices);
  const ladder = new Ladder(host, progress);
  const coach = new Coach(host, screens, humans, settings, seeds, progress, ladder);
  table.commands.playToggled.connect(() => coach.togglePause());
  const settle = () => new Promise(setImmediate);

  /** Leads the paddle with a finger, until the coach asks something. */
  async function play(goalOf) {
    for (let frame = 0; frame < 4000 && coach.line.choices.length === 0; frame++) {
      pointers.press(1, { x: 0, y: goalOf(host.match.game, coach.session.target, coach.line.text) });
      table.frame(50);
      await settle();
    }
    return coach.line.text;
  }
  const choose = (choice) => {
    expect(coach.line.choices).toContain(choice);
    coach.choose(choice);
    return settle();
  };
  return { ...table, coach, progress, ladder, play, choose };
}

const arrival = ({ ball, paddles, rules }) => forecast(ball.position, ball.velocity, paddles.left.front, rules);

/** Does as it is told: goes to a light, aims at one, or sweeps through the ball. */
function obedient(game, target, text) {
  if (target?.side === 'left') return target.y;
  const { y, seconds } = arrival(game);
  if (text.includes('sweep')) return y + (seconds < 0.12 && game.ball.ticksToServe === 0 ? 90 : -55);
  return target ? y - ((target.y - y) / 900 / 1.1) * 48 : y;
}

const asleep = () => -270;

it('teaches moving, returning, aiming and slicing, and then opens a first match', async () => {
  const { coach, screens, host, progress, play, choose } = aPupil();
  screens.changeTo('coach');
  await choose('Teach me');

  for (const next of ['send you some balls', 'Now aiming', 'the slice']) {
    expect(await play(obedient)).toContain(next);
    await choose('Ready');
  }
  expect(await play(obedient)).toContain('first match');
  await choose('Play');

  expect([screens.current, host.match.setup.right, progress.value.isTaught]).toEqual(['match', 'cpu-1', true]);
  expect(coach.session).toBeUndefined();
});

it('can be paused, skipped and left at any moment, and an abandoned script stays silent', async () => {
  const { coach, screens, host, tap, wait, play, choose } = aPupil();
  screens.changeTo('coach');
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
  expect([screens.current, host.match, coach.line]).toEqual(['training', undefined, undefined]);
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

it('keeps a rung that is won, leads on to the next, and keeps none that is lost', async () => {
  const { ladder, host, progress, shelf, notices } = aPupil();
  for (const [rung, winner] of [
    [2, 'right'],
    [0, 'left'],
  ]) {
    ladder.open(rung);
    ladder.onEvent({ type: 'gameOver', winner }, host.match);
  }
  host.match.sequel.open();
  await progress.load();

  const nextVisit = new Progress(shelf, notices);
  await nextVisit.load();
  expect([nextVisit.value.rungsWon, host.match.setup.arena]).toEqual([[0], 'pillars']);
});

it('is offered once', async () => {
  const { shelf, notices, screens } = aTable();
  const [first, second] = [0, 1].map(() => new Welcome(shelf, notices, screens));

  expect(first.isOffering()).toBe(true);
  await new Promise(setImmediate);
  expect(first.isOffering()).toBe(true);
  screens.changeTo('settings');
  await second.load();
  expect([first.isOffering(), second.isOffering()]).toEqual([false, false]);
});
