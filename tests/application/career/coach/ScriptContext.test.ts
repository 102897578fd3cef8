import { PracticeSession } from '../../../../src/application/career/coach/PracticeSession.ts';
import { anApp } from '../../../support/anApp.ts';

function aSession({ isWall = false } = {}) {
  const app = anApp();
  const coach = new PracticeSession(app.current, app.router, app.humans, app.settings).begin(isWall);
  return { ...app, court: coach.court, game: coach.game, coach };
}

describe('on the practice court', () => {
  it('the coach starts silent, with the ball in hand, and keeps no score', () => {
    const { coach, court, game, wait } = aSession();

    wait(2);

    expect([coach.speech, court.runner.match.setup.isPractice]).toEqual([{ text: '', choices: [] }, true]);
    expect(game.ball.position).toEqual({ x: game.paddles.right.front - 1, y: 0 });
    expect(game.snapshot().score).toEqual({ left: 0, right: 0 });
  });

  it('a question clears the tally', () => {
    const { coach } = aSession();
    coach.say('Go on.', { tally: '2 of 3' });
    expect(coach.speech.tally).toBe('2 of 3');

    void coach.ask('Again?', 'Yes');

    expect(coach.speech.tally).toBeUndefined();
  });

  it('the coach walks to a ball, and feeds it to the place that was asked for', () => {
    const { coach, game, wait, y } = aSession();

    coach.court.feed({ from: 100, to: -200, speed: 424 });
    wait(0.9);
    expect([y('right'), game.ball.position.x]).toEqual([expect.closeTo(100, 0), game.paddles.right.front - 1]);

    wait(2.1);
    expect(game.ball.position.y).toBeCloseTo(-200, -1);
  });

  it.each([
    ['steps down from a return that is just above the middle', 60, 30, 1],
    ['steps up from one that is just below', -60, -30, -1],
    ['stays put when it is not in the way', 200, 0, 0],
  ])('the coach %s', async (_, from, to, way) => {
    const { coach, pointers, wait, y } = aSession();
    pointers.press(1, { x: 0, y: to });
    const stood = coach.until((events) => events.some(({ type }) => type === 'score') && { y: y('right') });

    coach.court.feed({ from, to, speed: 800 });
    wait(3.5);

    expect(Math.round(((await stood).y - from) / 25) + 0).toBe(way);
  });

  it('a return has its swing and the place where it reaches the coach, and a miss has neither', async () => {
    const { coach, game, wait, hold } = aSession({ isWall: true });
    const returned = coach.play({ from: 0, to: 0, speed: 800 });
    wait(2.8);
    hold('KeyW');
    wait(0.5);
    expect([(await returned).swing, game.ball.rally]).toEqual([0, 2]);

    const missed = coach.play({ from: 0, to: 200, speed: 800 });
    wait(4);
    expect(await missed).toBeUndefined();
  });

  it('a glance does not count as a return, and does not end the wait for one', async () => {
    const { coach, court } = aSession();
    const shotOf = (...events) => {
      const shot = coach.play({ from: 0, to: 0, speed: 400 });
      for (const [type, side, y] of events) court.runner.match.ticked.emit([{ type, side, at: { y } }]);
      return shot;
    };

    expect(await shotOf(['glance', 'left'], ['score'])).toBeUndefined();
    expect(await shotOf(['hit', 'left'], ['glance', 'right', 1], ['score', undefined, 2])).toMatchObject({ y: 2 });
  });
});
