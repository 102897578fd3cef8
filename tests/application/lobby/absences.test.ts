import { aSimulatedRoom } from '../../support/aSimulatedRoom.ts';
import { flawless } from '../../support/players.ts';
import { listenTo } from '../../support/signals.ts';

const HIDING = { roundTripMs: 60, player: { intent: () => -1 } };

/** A match in which a point has been scored, and more would soon follow. */
async function aMatch(options) {
  const world = aSimulatedRoom(1, options);
  const [left, right] = await world.match(HIDING);
  const score = () => world.authority.syncMessage(0).snapshot.score;
  await world.until(() => score().left + score().right > 0);
  return Object.assign(world, { left, right, score });
}

const pauseSecondsOf = ({ client }) => Object.values(client.room.seats).map(({ pauseMsLeft }) => pauseMsLeft / 1000);

describe('a stalled server', () => {
  it.each([0.6, 4, 8, 25, 120])('resumes after %d s where it stopped, and costs nobody a pause', async (seconds) => {
    const { left, right, authority, stall, until, wait } = await aMatch();
    const { tick } = authority.game;

    stall(seconds);
    await wait(seconds + 1.4);
    expect(authority.game.tick).toBe(tick);

    await until(() => [left, right].every(({ client }) => client.netcode.match.rollback.confirmedTick > tick + 60), 5);
    expect(pauseSecondsOf(left)).toEqual([45, 45]);
  });

  it('counts down again if it stalled during the countdown', async () => {
    const world = aSimulatedRoom();
    const players = [world.visitor(HIDING), world.visitor(HIDING)];
    await world.wait(0.5);
    for (const { client } of players) client.connection.send({ type: 'ready' });
    await world.wait(0.5);

    world.stall(3);
    await world.wait(3.3);

    expect(world.authority.game.tick).toBe(0);
    expect(players.map(({ client }) => client.netcode.match.countdownTicks > 100)).toEqual([true, true]);
  });

  it('does not use up the grace period of a player who is away', async () => {
    const world = await aMatch();
    world.right.goOffline(1000);
    await world.until(() => world.left.client.graceSecondsLeft('right') === 20);

    world.stall(60);
    await world.wait(64);

    expect([world.ended, world.left.client.graceSecondsLeft('right')]).toEqual([undefined, 16]);
  });
});

describe('a player who is cut off', () => {
  it('sees the same countdown as the rival, and then reads the same result', async () => {
    const world = await aMatch();
    const { left, right } = world;

    right.goOffline(40);
    await world.wait(10.3);
    const [own, rivals] = [right, left].map(({ client }) => client.graceSecondsLeft('right'));
    expect([own, rivals]).toEqual([20, 21]);

    await world.until(() => right.client.room.result, 35);
    expect(right.client.room).toMatchObject({ playedAs: 'right', result: left.client.room.result });
    expect(right.client.room.result).toMatchObject({ how: 'forfeit', winner: 'left', score: world.score() });
  });

  it.each([false, true])(
    'gets the result and its replay long after the winner has left (quick: %s)',
    async (isQuick) => {
      const world = await aMatch({ isQuick });
      const { left, right } = world;
      const recorded = listenTo(right.client.recorded);
      right.goOffline(620);
      right.network.cut(9000);
      await world.until(() => left.client.room.result);

      left.client.leave();
      await world.until(() => right.client.room.result);

      expect(right.client.room).toMatchObject({ playedAs: 'right', result: { how: 'forfeit', score: world.score() } });
      expect(recorded.mock.calls.map(([{ online }]) => online)).toEqual([{ forfeitedBy: 'right' }]);
    },
  );

  it('has the result kept for ten minutes and no longer', async () => {
    const { left, right, gateway, until, wait } = await aMatch();
    right.goOffline(Infinity);
    right.network.cut();
    await until(() => left.client.room.result);
    left.client.leave();

    await wait(599);
    expect(gateway.isFinished).toBe(false);
    await wait(2);
    expect(gateway.isFinished).toBe(true);
  });

  it('keeps no room open once they have seen the result', async () => {
    const { left, right, gateway, wait } = await aMatch({ isQuick: true });
    left.client.leave();
    await wait(0.5);

    right.client.disconnect();
    await wait(31);

    expect(gateway.isFinished).toBe(true);
  });

  it('while alone in a room, gets back in minutes later', async () => {
    const world = aSimulatedRoom();
    const host = world.visitor();
    await world.wait(1);
    const { token } = host.client.room;

    host.goOffline(590);
    host.network.cut();
    await world.wait(595);

    expect([host.client.isCutOff, host.client.room.token]).toEqual([false, token]);
  });

  it('is told what is left of their pauses', async () => {
    const world = aSimulatedRoom();
    const [left, right] = await world.match({ player: flawless('left') }, { player: flawless('right') });
    const secondsLeft = [];

    for (let drop = 0; drop < 5; drop++) {
      right.network.cut();
      await world.wait(4);
      secondsLeft.push(pauseSecondsOf(right)[1]);
    }

    expect([secondsLeft, pauseSecondsOf(left)]).toEqual([
      [35, 25, 15, 5, 0],
      [45, 0],
    ]);
  });
});

it.each([
  ['at match point forfeits', (game) => game.scoreBoard.scoreOf('left') === 2, { how: 'forfeit', winner: 'right' }],
  ['just after the winning point still wins', (game) => game.winner, { how: 'played', winner: 'left' }],
])('a player who leaves %s', async (_, isTime, result) => {
  const world = aSimulatedRoom();
  const [left] = await world.match({ player: flawless('left') }, { player: HIDING.player }, { target: 3 });
  while (!isTime(world.authority.game) && !world.ended) world.time.pass(1);
  expect(world.ended).toBeUndefined();

  left.client.leave();
  await world.wait(0.1);

  expect(world.ended).toMatchObject(result);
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
    const world = aSimulatedRoom();
    const players = [world.visitor(), world.visitor()];
    await world.wait(0.5);
    for (const { client } of players) client.connection.send({ type: 'ready' });
    await world.wait(0.5);

    players[0].visibility.isHidden = true;
    await world.until(() => world.ended, 40);

    expect(world.ended).toMatchObject({ how: 'neverStarted' });
    expect(world.ended.winner).toBeUndefined();
  });
});

it.each([
  ['in a hidden tab', (host) => (host.visibility.isHidden = true), (host) => (host.visibility.isHidden = false)],
  ['out of reach', (host) => host.goOffline(4.5), () => undefined],
])('no match starts while a ready host is %s', async (_, goAway, comeBack) => {
  const world = aSimulatedRoom();
  const host = world.visitor();
  await world.wait(0.5);
  host.client.connection.send({ type: 'ready' });
  await world.wait(0.1);
  goAway(host);
  const friend = world.visitor();
  await world.wait(3.2);

  friend.client.connection.send({ type: 'ready' });
  await world.wait(1);
  expect([world.gateway.isPlaying, friend.client.room.seats.left.isAway]).toEqual([false, true]);

  comeBack(host);
  await world.wait(1);
  expect(world.gateway.isPlaying).toBe(true);
});

it.each([
  ['takes the seat, and plays on', false, ['replaced', 'left']],
  ['in the background leaves the seat alone', true, ['left', 'replaced']],
])('in a match, a second tab %s', async (_, isHidden, seats) => {
  const { left, authority, visitor, wait } = await aMatch();

  const tab = visitor({ browser: left.browser, isHidden });
  await wait(3);

  expect([[left, tab].map(({ client }) => client.disconnectReason ?? client.room.you), authority.isPaused]).toEqual([
    seats,
    false,
  ]);
});
