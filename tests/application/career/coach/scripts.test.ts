import { DRILLS } from '../../../../src/application/career/coach/drills.ts';
import { TUTORIAL_SCRIPTS } from '../../../../src/application/career/coach/tutorial.ts';
import { DRILL_IDS } from '../../../../src/domain/career/index.ts';
import { Random } from '../../../../src/domain/shared/index.ts';

const MISS = undefined;
const GOOD = { y: 0, swing: 0 };

/** Runs a script with no court: each ball comes back as the next of `shots`, and each question gets the next answer. */
async function runScript(script, shots, answers = []) {
  const log = { lines: [], questions: [], feeds: [], targets: [] };
  const feed = (ball) => log.feeds.push(ball) - 1;
  const coach = {
    court: { feed },
    say(text, { tally, target }) {
      log.lines.push(`${tally}: ${text}`);
      log.targets.push(target);
    },
    ask: async (_, ...choices) => answers[log.questions.push(choices) - 1],
    play: async (ball) => shots[feed(ball)],
    until: async (find) => find(shots.shift()),
  };
  const score = await script(coach, new Random(1));
  return { ...log, score, all: (field) => log.feeds.map((ball) => ball[field]) };
}

describe('the tutorial', () => {
  it('on returning counts three good balls, fed from above and below, and forgives a miss', async () => {
    const { lines, all } = await runScript(TUTORIAL_SCRIPTS.return, [GOOD, MISS, GOOD, GOOD]);

    expect(lines).toEqual([
      '0 of 3: Get in the ball’s way.',
      '1 of 3: That’s it! Get in the ball’s way.',
      '1 of 3: Missed. Never mind. Get in the ball’s way.',
      '2 of 3: That’s it! Get in the ball’s way.',
    ]);
    expect([all('from').map(Math.sign), all('to').map(Math.sign)]).toEqual([
      [0, -1, 1, 0],
      [1, -1, 1, -1],
    ]);
  });

  it('on aiming asks for each wall in turn, until its light is hit', async () => {
    const { lines, targets } = await runScript(TUTORIAL_SCRIPTS.aim, [{ y: -49 }, { y: -50 }, { y: 200 }]);

    expect(lines).toEqual([
      expect.stringMatching(/^0 of 1: Hit the light by the {top} wall.*{above}/),
      expect.stringMatching(/missed the light.*{top}/),
      expect.stringMatching(/{bottom} wall.*{below}/),
    ]);
    expect(targets[0].side).toBe('right');
  });

  it('on slicing needs a paddle that is moving, and feeds to either side of it', async () => {
    const { lines, all } = await runScript(TUTORIAL_SCRIPTS.slice, [{ swing: 0.39 }, { swing: -0.4 }, { swing: 1 }]);

    expect(lines[1]).toMatch(/^0 of 2: You had stopped/);
    expect(all('to')).toEqual([40, -40, 40]);
  });

  it('offers help after every three misses in a row, and slows the ball down to a limit', async () => {
    const answers = ['Ready', 'Keep trying', 'Slower balls', 'Slower balls', 'Slower balls', 'Move on'];

    const { all, questions, lines } = await runScript(TUTORIAL_SCRIPTS.return, [], answers);

    expect(questions[1]).toEqual(['Slower balls', 'Keep trying', 'Move on']);
    expect(all('speed')).toEqual([380, 380, 285, 213.75, 200].flatMap((speed) => [speed, speed, speed]));
    expect(lines[3]).toBe(lines[0]);
  });
});

describe('a drill', () => {
  const spreadOf = (places) => [Math.min(...places), Math.max(...places)];

  it.each(DRILL_IDS)('called %s has a name, and says what to do', (id) => {
    expect(DRILLS[id].name.toLowerCase()).toContain(id);
    expect(DRILLS[id].instructions).toMatch(/^\w+ balls?\b/);
  });

  it('called Targets feeds ten balls from near the middle, and counts those that land in the light', async () => {
    const { score, lines, targets, all } = await runScript(DRILLS.targets.run, [MISS, ...Array(9).fill(GOOD)]);

    const inTheMiddle = targets.flatMap(({ y }, ball) => (ball > 0 && y === 0 ? ball : []));
    expect([score, lines.length, targets[0].side]).toEqual([inTheMiddle.length, 10, 'right']);
    expect(lines[0]).toMatch(/^0 on target: Ball 1: /);
    expect(lines[1]).toMatch(/^0 on target: Missed. Ball 2: /);
    expect(lines[inTheMiddle[0] + 1]).toMatch(/^1 on target: Hit! /);
    for (const field of ['from', 'to']) expect(Math.max(...all(field).map(Math.abs))).toBeGreaterThan(20);
  });

  it('called Ball machine feeds twenty balls, ever faster and wilder, and counts those that come back', async () => {
    const { score, lines, all } = await runScript(DRILLS.machine.run, [GOOD, MISS, GOOD]);

    expect([score, lines.at(-1), spreadOf(all('speed'))]).toEqual([2, '2 returned: Ball 20.', [456, 1140]]);
    expect(spreadOf(all('from')).map((y) => Math.round(y / 200))).toEqual([-1, 1]);
    expect(spreadOf(all('to')).map((y) => Math.round(y / 500))).toEqual([-1, 1]);
  });

  it('called Survive feeds its ball to either side', async () => {
    const sideWith = async (pick) =>
      (await runScript((coach) => DRILLS.survive.run(coach, { pick }), [[{ type: 'score' }]])).all('to')[0];

    expect([await sideWith(([first]) => first), await sideWith(([, second]) => second)]).toEqual([-120, 120]);
  });

  it('called Survive counts only the player’s own returns', async () => {
    const [own, theirs] = ['left', 'right'].map((side) => ({ type: 'hit', side }));
    const end = [theirs, { type: 'glance', side: 'left' }, { type: 'score' }];

    const { score, lines } = await runScript(DRILLS.survive.run, [[own], end]);

    expect([score, lines]).toEqual([1, ['0 returned: Keep it going!', '1 returned: Keep it going!']]);
  });
});
