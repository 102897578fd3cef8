import { aRoom } from '../../support/aRoom.ts';
import { flawless } from '../../support/players.ts';
import { listenTo } from '../../support/signals.ts';

const HIDING = { roundTripMs: 60, player: { intent: () => -1 } };

/** A match in which a point has been scored, and more would soon follow. */
async function aMatch(options) {
  const table = aRoom(1, options);
  const [left, right] = await table.match(HIDING);
  const score = () => table.referee.sync(0).snapshot.score;
  await table.until(() => score().left + score().right > 0);
  return Object.assign(table, { left, right, score });
}

const pauseSecondsOf = ({ client }) => Object.values(client.room.seats).map(({ pauseMsLeft }) => pauseMsLeft / 1000);

describe('a stalled server', () => {
  it.each([0.6, 4, 8, 25, 120])('resumes after %d s where it stopped, and costs nobody a pause', async (seconds) => {
    const { left, right, referee, stall, until, wait } = await aMatch();
    const { tick } = referee.game;

    stall(seconds);
    await wait(seconds + 1.4);
    expect(referee.game.tick).toBe(tick);

    await until(() => [left, right].every(({ client }) => client.play.rollback.confirmedTick > tick + 60), 5);
    expect(pauseSecondsOf(left)).toEqual([45, 45]);
  });

  it('counts in again if it stalled during the countdown', async () => {
    const table = aRoom();
    const players = [table.visitor(HIDING), table.visitor(HIDING)];
    await table.wait(0.5);
    for (const { client } of players) client.send({ type: 'ready' });
    await table.wait(0.5);

    table.stall(3);
    await table.wait(3.3);

    expect(table.referee.game.tick).toBe(0);
    expect(players.map(({ client }) => client.play.ticksToWait > 100)).toEqual([true, true]);
  });

  it('does not run down the grace period of a player who is away', async () => {
    const table = await aMatch();
    table.right.goOffline(1000);
    await table.until(() => table.left.client.secondsLeftFor('right') === 20);

    table.stall(60);
    await table.wait(64);

    expect([table.ended, table.left.client.secondsLeftFor('right')]).toEqual([undefined, 16]);
  });
});

describe('a player who is cut off', () => {
  it('sees the same countdown as the rival, and then reads the same result', async () => {
    const table = await aMatch();
    const { left, right } = table;

    right.goOffline(40);
    await table.wait(10.3);
    const [own, rivals] = [right, left].map(({ client }) => client.secondsLeftFor('right'));
    expect([own, rivals]).toEqual([20, 21]);

    await table.until(() => right.client.room.result, 35);
    expect(right.client.room).toMatchObject({ playedAs: 'right', result: left.client.room.result });
    expect(right.client.room.result).toMatchObject({ how: 'forfeit', winner: 'left', score: table.score() });
  });

  it.each([false, true])(
    'gets the result and its replay long after the winner has left (quick: %s)',
    async (isQuick) => {
      const table = await aMatch({ isQuick });
      const { left, right } = table;
      const recorded = listenTo(right.client.recorded);
      right.goOffline(620);
      right.line.cut(9000);
      await table.until(() => left.client.room.result);

      left.client.leave();
      await table.until(() => right.client.room.result);

      expect(right.client.room).toMatchObject({ playedAs: 'right', result: { how: 'forfeit', score: table.score() } });
      expect(recorded.mock.calls.map(([{ online }]) => online)).toEqual([{ forfeitedBy: 'right' }]);
    },
  );

  it('has the result kept for ten minutes and no longer', async () => {
    const { left, right, room, until, wait } = await aMatch();
    right.goOffline(Infinity);
    right.line.cut();
    await until(() => left.client.room.result);
    left.client.leave();

    await wait(599);
    expect(room.isFinished).toBe(false);
    await wait(2);
    expect(room.isFinished).toBe(true);
  });

  it('keeps no room open once they have seen the result', async () => {
    const { left, right, room, wait } = await aMatch({ isQuick: true });
    left.client.leave();
    await wait(0.5);

    right.client.disconnect();
    await wait(31);

    expect(room.isFinished).toBe(true);
  });

  it('while alone in a room, gets back in minutes later', async () => {
    const table = aRoom();
    const host = table.visitor();
    await table.wait(1);
    const { token } = host.client.room;

    host.goOffline(590);
    host.line.cut();
    await table.wait(595);

    expect([host.client.isCutOff, host.client.room.token]).toEqual([false, token]);
  });

  it('is told what is left of their pauses', async () => {
    const table = aRoom();
    const [left, right] = await table.match({ player: flawless('left') }, { player: flawless('right') });
    const told = [];

    for (let drop = 0; drop < 5; drop++) {
      right.line.cut();
      await table.wait(4);
      told.push(pauseSecondsOf(right)[1]);
    }

    expect([told, pauseSecondsOf(left)]).toEqual([
      [35, 25, 15, 5, 0],
      [45, 0],
    ]);
  });
});

it.each([
  ['at match point forfeits', (game) => game.scoreBoard.scoreOf('left') === 2, { how: 'forfeit', winner: 'right' }],
  ['just after the winning point still wins', (game) => game.winner, { how: 'played', winner: 'left' }],
])('a player who leaves %s', async (_, isTime, result) => {
  const table = aRoom();
  const [left] = await table.match({ player: flawless('left') }, { player: HIDING.player }, { target: 3 });
  while (!isTime(table.referee.game) && !table.ended) table.time.pass(1);
  expect(table.ended).toBeUndefined();

  left.client.leave();
  await table.wait(0.1);

  expect(table.ended).toMatchObject(result);
});

describe('there is no result', () => {
  it.each([
    ['lose their connections', (player) => player.goOffline(50)],
    ['hide their tabs', (player) => (player.visibility.isHidden = true)],
  ])('when both players %s, one after the other', async (_, goAway) => {
    const { left, right, until, wait } = await aMatch();

    goAway(left);
    await wait(10);
    goAway(right);
    await until(() => left.client.room.result && right.client.room.result, 60);

    expect([left, right].map(({ client }) => client.room.result.how)).toEqual(['abandoned', 'abandoned']);
  });

  it('when a player hides their tab during the first countdown, and stays away', async () => {
    const table = aRoom();
    const players = [table.visitor(), table.visitor()];
    await table.wait(0.5);
    for (const { client } of players) client.send({ type: 'ready' });
    await table.wait(0.5);

    players[0].visibility.isHidden = true;
    await table.until(() => table.ended, 40);

    expect(table.ended).toMatchObject({ how: 'neverStarted', winner: undefined });
  });
});

it.each([
  ['in a hidden tab', (host) => (host.visibility.isHidden = true), (host) => (host.visibility.isHidden = false)],
  ['out of reach', (host) => host.goOffline(4.5), () => undefined],
])('no match starts while a ready host is %s', async (_, goAway, comeBack) => {
  const table = aRoom();
  const host = table.visitor();
  await table.wait(0.5);
  host.client.send({ type: 'ready' });
  await table.wait(0.1);
  goAway(host);
  const friend = table.visitor();
  await table.wait(3.2);

  friend.client.send({ type: 'ready' });
  await table.wait(1);
  expect([table.room.isPlaying, friend.client.room.seats.left.isAway]).toEqual([false, true]);

  comeBack(host);
  await table.wait(1);
  expect(table.room.isPlaying).toBe(true);
});

it.each([
  ['takes the seat, and plays on', false, ['replaced', 'left']],
  ['in the background leaves the seat alone', true, ['left', 'replaced']],
])('in a match, a second tab %s', async (_, isHidden, seats) => {
  const { left, referee, visitor, wait } = await aMatch();

  const tab = visitor({ browser: left.browser, isHidden });
  await wait(3);

  expect([[left, tab].map(({ client }) => client.disconnectReason ?? client.room.you), referee.isPaused]).toEqual([
    seats,
    false,
  ]);
});
