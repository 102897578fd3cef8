import { PracticeCourt } from '../../../../src/application/career/coach/PracticeCourt.ts';
import { ScriptContext } from '../../../../src/application/career/coach/ScriptContext.ts';
import { anApp } from '../../../support/anApp.ts';

function aSession({ isWall = false } = {}) {
  const table = anApp();
  const court = new PracticeCourt(table.humans, table.settings, isWall);
  table.host.show(court.match);
  table.router.changeTo('coach');
  return { ...table, court, game: court.match.game, session: new ScriptContext(court, table.host) };
}

describe('on the practice court', () => {
  it('the coach starts silent, with the ball in hand, and keeps no score', () => {
    const { session, court, game, wait } = aSession();

    wait(2);

    expect([session.line, session.tally, court.match.kind]).toEqual([{ text: '', choices: [] }, '', 'drill']);
    expect(game.ball.position).toEqual({ x: game.paddles.right.front - 1, y: 0 });
    expect(game.snapshot().score).toEqual({ left: 0, right: 0 });
  });

  it('a question clears the tally', () => {
    const { session } = aSession();
    session.say('Go on.', { tally: '2 of 3' });
    expect(session.tally).toBe('2 of 3');

    void session.ask('Again?', 'Yes');

    expect(session.tally).toBe('');
  });

  it('the coach walks to a ball, and feeds it to the place that was asked for', () => {
    const { session, game, wait, y } = aSession();

    session.feed({ from: 100, to: -200, speed: 424 });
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
    const { session, pointers, wait, y } = aSession();
    pointers.press(1, { x: 0, y: to });
    const stood = session.until((events) => events.some(({ type }) => type === 'score') && { y: y('right') });

    session.feed({ from, to, speed: 800 });
    wait(3.5);

    expect(Math.round(((await stood).y - from) / 25) + 0).toBe(way);
  });

  it('a return is told with its swing, where it meets the coach, and a miss is not one', async () => {
    const { session, game, wait, hold } = aSession({ isWall: true });
    const returned = session.play({ from: 0, to: 0, speed: 800 });
    wait(2.8);
    hold('KeyW');
    wait(0.5);
    expect([(await returned).swing, game.ball.rally]).toEqual([0, 2]);

    const missed = session.play({ from: 0, to: 200, speed: 800 });
    wait(4);
    expect(await missed).toBeUndefined();
  });

  it('a glance is no return, and does not end one', async () => {
    const { session, court } = aSession();
    const shotOf = (...events) => {
      const shot = session.play({ from: 0, to: 0, speed: 400 });
      for (const [type, side, y] of events) court.match.ticked.emit([{ type, side, at: { y } }]);
      return shot;
    };

    expect(await shotOf(['glance', 'left'], ['score'])).toBeUndefined();
    expect(await shotOf(['hit', 'left'], ['glance', 'right', 1], ['score', undefined, 2])).toMatchObject({ y: 2 });
  });
});
