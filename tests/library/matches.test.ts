import { BotError, playLadder, playMatch, playSeries, presets } from '../../src/index.ts';

const still = () => () => 0;

describe('a bot', () => {
  it('sees itself on the left from either side', () => {
    const seen = {};
    const spy = (side, intent) => () => (view) => ((seen[side] = view), intent);

    playMatch({ left: spy('left', -1), right: spy('right', 1), maxTicks: 150 });

    const { ball, left, right } = seen.left;
    expect(seen.right.ball).toEqual({ ...ball, x: 960 - ball.x, vx: -ball.vx });
    expect([seen.right.left, seen.right.right]).toEqual([
      { ...right, x: 40 },
      { ...left, x: 920 },
    ]);
    expect(seen.right.left.y).toBe(492);
  });

  it('is created again for each match, and cannot cheat by changing its view', () => {
    const cheat = jest.fn(() => (view) => ((view.left.score = 99), (view.left.y = view.ball.y), 0));

    const { points } = playSeries({ left: cheat, right: 'cpu-5', matches: 3 });

    expect(cheat).toHaveBeenCalledTimes(3);
    expect(points).toEqual(playSeries({ left: still, right: 'cpu-5', matches: 3 }).points);
  });

  it.each([
    [() => (view) => (view.tick < 5 ? 0 : view.no.such), 'at tick 5: threw TypeError'],
    [() => (view) => (view.tick < 9 ? 0 : '1'), 'at tick 9: returned "1", not a number'],
    [() => () => NaN, 'at tick 0: returned NaN, not a number'],
    [() => async () => 1, 'at tick 0: returned [object Promise], not a number'],
    [() => 1, 'at tick 0: made 1, not a player'],
  ])('that fails is named in the error, with the tick (%#)', (bot, message) => {
    const play = () => playMatch({ left: 'cpu-1', right: { name: 'mine.js', bot } });

    expect(play).toThrow(BotError);
    expect(play).toThrow(`mine.js ${message}`);
  });

  it('with no name is called "bot", and what it threw is kept as the cause', () => {
    const cause = Object.create(null);

    const play = () =>
      playMatch({
        left: 'cpu-1',
        right: {
          bot() {
            throw cause;
          },
        },
      });

    expect(play).toThrow(
      expect.objectContaining({ name: 'BotError', message: 'bot at tick 0: threw [object Object]', cause }),
    );
  });
});

describe('a series', () => {
  it('takes false for a listener', () => {
    expect(playSeries({ left: still, right: still, matches: 1, maxTicks: 9, onEvent: false }).ticks).toBe(9);
  });

  it('counts a match that cannot end as unfinished', () => {
    const rules = { ...presets.basic, paddleLength: { left: 600, right: 600 } };

    expect(playSeries({ left: still, right: still, rules, matches: 2, maxTicks: 5000 })).toMatchObject({
      wins: { left: 0, right: 0 },
      unfinished: 2,
      ticks: 10_000,
    });
  });

  it('takes the next seed for each match, wraps after the largest, and records only the first', () => {
    const options = { left: 'cpu-1', right: 'cpu-1', rules: 'basic', record: true };
    const results = [];

    playSeries({ ...options, seed: 4294967295, matches: 2, onMatch: (result) => results.push(result) });

    expect(results[0].recording.seed).toBe(4294967295);
    expect(results[1]).toEqual(playMatch({ ...options, seed: 0, record: false }));
  });

  it('credits wins to the contender, at either end', () => {
    const winners = [];
    const onMatch = ({ winner }) => winners.push(winner);

    const firstServes = [];
    const watcher = () => (view) => (view.tick === 130 && firstServes.push(view.ball.vx), 0);
    playSeries({ left: 'cpu-3', right: watcher, matches: 2, seed: 6, maxTicks: 131 });
    playSeries({ left: 'cpu-3', right: watcher, matches: 2, seed: 6, maxTicks: 131, swapSides: true });
    expect(firstServes.slice(2)).toEqual([firstServes[0], -firstServes[1]]);

    const { wins, points } = playSeries({ left: 'cpu-3', right: still, matches: 4, swapSides: true, onMatch });

    expect(points.left).toBe(44);
    expect([wins, winners]).toEqual([{ left: 4, right: 0 }, ['left', 'left', 'left', 'left']]);
  });
});

describe('a ladder', () => {
  it("ignores the sides in a series' options", () => {
    const ratings = playLadder(['cpu-1', 'cpu-2'], { left: still, right: still, matches: 1, maxTicks: 9 });

    expect(ratings.map(({ seat }) => seat)).toEqual(['cpu-1', 'cpu-2']);
  });

  it('rates the winner of all ten matches 529 points higher', () => {
    const ratings = playLadder([still, 'cpu-3'], { matches: 10, rules: { ...presets.modern, target: 3 } });

    expect(ratings).toEqual([
      { seat: 'cpu-3', rating: 1764, won: 10, lost: 0, unfinished: 0 },
      { seat: 'still', rating: 1236, won: 0, lost: 10, unfinished: 0 },
    ]);
  });

  it('rates every seat so that it would expect the score that it got', () => {
    const holding = (intent) => () => () => intent;

    const ratings = playLadder([holding(1), holding(-1), 'cpu-5'], {
      matches: 4,
      rules: { ...presets.modern, target: 1 },
    });

    const chance = (seat, rival) => (seat === rival ? 0 : 1 / (1 + 10 ** ((rival.rating - seat.rating) / 400)));
    const expected = ratings.map((seat) => ratings.reduce((sum, rival) => sum + 5 * chance(seat, rival), 0));
    expect(expected).toEqual(ratings.map(({ won }) => expect.closeTo(won + 1, 1)));
    expect(ratings.map(({ seat }) => seat).sort()).toEqual(['bot 1', 'bot 2', 'cpu-5']);
  });

  it('changes ends, and counts a match that cannot end as a draw', () => {
    const serves = [];
    const watcher = () => (view) => (view.tick === 130 && serves.push(view.ball.vx), 0);
    playSeries({ left: watcher, right: still, matches: 2, maxTicks: 131, swapSides: true });

    const ratings = playLadder([watcher, still], { matches: 2, maxTicks: 131 });

    expect(serves.slice(2)).toEqual(serves.slice(0, 2));
    expect(ratings).toMatchObject(Array(2).fill({ rating: 1500, unfinished: 2 }));
  });
});
