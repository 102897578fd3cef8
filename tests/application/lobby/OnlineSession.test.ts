import { signal } from '@preact/signals-core';
import { ArenaLibrary } from '../../../src/application/arena/ArenaLibrary.ts';
import { Lobby } from '../../../src/application/lobby/Lobby.ts';
import { OnlineSession } from '../../../src/application/lobby/OnlineSession.ts';
import { StoredValue } from '../../../src/application/storage/StoredValue.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { Replay } from '../../../src/domain/replay/index.ts';
import { nicknameFormat } from '../../../src/infrastructure/storage/formats/nicknameFormat.ts';
import { ownArenaFormat } from '../../../src/infrastructure/storage/formats/ownArenaFormat.ts';
import { JsonCollectionRepository } from '../../../src/infrastructure/storage/JsonCollectionRepository.ts';
import { JsonRepository } from '../../../src/infrastructure/storage/JsonRepository.ts';
import { anApp } from '../../support/anApp.ts';
import { aRawClient } from '../../support/aRawClient.ts';
import { aSimulatedRoom } from '../../support/aSimulatedRoom.ts';
import { changesOf, listenTo, settled } from '../../support/signals.ts';

const BASIC = { rules: 'basic', target: 3 };
const HIDING = { player: { intent: () => -1 } };

/** The whole application on one device, which can reach the room. */
function aDevice({ simulation, time }, app = anApp(), browser) {
  const { current, router, humans, store, notices } = app;
  const isHidden = signal(false);
  const visibility = {
    get isHidden() {
      return isHidden.value;
    },
  };
  const device = simulation.addDevice({ browser, visibility });
  device.network.roundTripMs = 60;
  const nickname = new StoredValue(new JsonRepository(nicknameFormat, store, notices), '', notices);
  const lobby = new Lobby(device, nickname, router);
  const online = new OnlineSession(current, lobby, router, humans, simulation.games);
  const setHidden = (value) => (isHidden.value = value);
  const stopFrames = time.timers().every(20, () => app.frame(20));
  return { ...app, ...device, lobby, online, nickname, setHidden, stopFrames, recorded: listenTo(lobby.recorded) };
}

/** The device is the host, and a friend who always misses the ball has joined. */
async function aRoomOfTwo() {
  const server = aSimulatedRoom();
  const device = aDevice(server);
  device.lobby.enter('new');
  await server.wait(0.3);
  const friend = server.visitor(HIDING);
  await server.wait(0.3);
  const begin = async () => {
    device.lobby.client.toggleReady();
    friend.client.connection.send({ type: 'ready' });
    await server.until(() => device.router.screen === 'onlineMatch');
  };
  return { ...device, server, friend, begin, wait: server.wait, until: server.until };
}

/** The countdown is over. */
async function aMatch() {
  const device = await aRoomOfTwo();
  device.lobby.rename('Ann');
  device.lobby.client.proposeTerms(BASIC);
  await device.wait(0.3);
  await device.begin();
  await device.wait(1.7);
  return device;
}

describe('going online', () => {
  it('looks for a server on the online screen, whether that came before or after it loaded', async () => {
    const app = anApp();
    const early = aDevice(aSimulatedRoom(), app).lobby;
    await settled();
    expect([early.isAvailable, early.client]).toEqual([undefined, undefined]);

    app.router.goTo('online');
    const late = aDevice(aSimulatedRoom(), app).lobby;
    await settled();

    expect([early.isAvailable, late.isAvailable]).toEqual([true, true]);
  });

  it('uses a name that is stored for next time', async () => {
    const { lobby, nickname, store, friend, wait } = await aRoomOfTwo();
    expect(nickname.value).toBe('');

    lobby.rename('Ann');
    await wait(0.3);

    expect([friend.client.room.seats.left.name, JSON.parse(store.texts.nickname).data]).toEqual(['Ann', 'Ann']);
  });

  it('asks for another quick match when its room has been merged away', async () => {
    const { network, lobby } = aDevice(aSimulatedRoom());
    const connect = jest.spyOn(network, 'connect').mockResolvedValueOnce('moved');

    lobby.enter('quick');
    await settled();

    expect([connect.mock.calls, lobby.client.disconnectReason]).toEqual([[['quick'], ['quick']], undefined]);
  });

  it('asks for another quick match when its room closed while it was cut off', async () => {
    const server = aSimulatedRoom(1, { isQuick: true });
    const { network, lobby } = aDevice(server);
    lobby.enter('quick');
    await server.wait(0.3);
    const connect = jest.spyOn(network, 'connect');

    network.downUntil = 20_000;
    network.cut();
    await server.wait(22.5);

    expect(connect.mock.calls.slice(-2)).toEqual([['simulated'], ['quick']]);
  });

  it('does not ask for another quick match until its tab is in view', async () => {
    const { network, lobby, setHidden } = aDevice(aSimulatedRoom());
    const connect = jest.spyOn(network, 'connect').mockResolvedValueOnce('moved');
    lobby.enter('quick');
    setHidden(true);
    await settled();
    expect(connect).toHaveBeenCalledTimes(1);

    setHidden(false);

    expect(connect).toHaveBeenCalledTimes(2);
  });

  it('keeps trying for ten seconds for a room that the server cannot reach, and again when asked to', async () => {
    const server = aSimulatedRoom();
    server.visitor();
    const { network, lobby } = aDevice(server);
    const connect = jest.spyOn(network, 'connect').mockResolvedValue('roomUnreachable');
    lobby.enter('simulated');
    await server.wait(9);
    expect(lobby.client.disconnectReason).toBeUndefined();
    await server.wait(2);
    expect(lobby.client.disconnectReason).toBe('roomUnreachable');

    lobby.rejoin();
    await server.wait(2);
    connect.mockRestore();
    await server.wait(2);

    expect(lobby.client.room.you).toBe('right');
  });

  it('on a slow network, waits for the room’s view, and then shows its court', async () => {
    const server = aSimulatedRoom();
    const { lobby, network, current } = aDevice(server);
    network.roundTripMs = 1200;

    lobby.enter('new');
    await server.wait(1);
    expect(current.match).toBeUndefined();

    await server.wait(0.3);
    expect(current.match.setup.names).toEqual({ left: '', right: '' });
  });

  it('can change the player’s name before it is in a room', () => {
    const { lobby, nickname } = aDevice(aSimulatedRoom());

    lobby.rename('Ann');
    lobby.rejoin();

    expect([lobby.client, nickname.value]).toEqual([undefined, 'Ann']);
  });
});

describe('in the room', () => {
  it('the court shows the proposed terms, and no local match can be started on it', async () => {
    const { lobby, current, arenas, lastSetup, store, notices, router, wait } = await aRoomOfTwo();
    await new ArenaLibrary(
      new JsonCollectionRepository(ownArenaFormat, store, notices),
      arenas,
      lastSetup,
      notices,
    ).load();
    const terms = { rules: 'modern', target: 5, arena: 'pillars' };

    lobby.client.proposeTerms(terms);
    await wait(0.3);
    const { match } = current;
    current.session.start?.();
    await wait(1);

    expect([router.screen, lobby.client.terms, current.match === match]).toEqual(['room', terms, true]);
    expect(match.setup).toEqual({ ...terms, left: 'human', right: 'remote', names: { left: '', right: '' } });
    expect([match.game.status, match.game.arena]).toEqual(['Start', arenas.find('pillars').open()]);
  });

  it('Ready can be undone, and a hidden tab is away at once', async () => {
    const { lobby, setHidden, friend, wait } = await aRoomOfTwo();
    const seen = [];
    for (const act of [() => lobby.client.toggleReady(), () => lobby.client.toggleReady(), () => setHidden(true)]) {
      act();
      await wait(0.2);
      seen.push(friend.client.room.seats.left);
    }

    expect(seen).toMatchObject([{ isReady: true }, { isReady: false, isAway: false }, { isAway: true }]);
  });

  it('terms that were proposed are forgotten when the connection is lost', async () => {
    const { lobby, network } = await aRoomOfTwo();
    lobby.client.proposeTerms(BASIC);

    network.cut();

    expect(lobby.client.terms).toEqual({ rules: 'modern', target: 11 });
  });

  it('going back gives up the seat and clears the court', async () => {
    const { lobby, router, current, friend, wait } = await aRoomOfTwo();

    router.goBack();
    await wait(0.3);

    expect([lobby.client, current.match, friend.client.room.seats.left]).toEqual([undefined, undefined, undefined]);
  });

  it('starting a local match leaves the room, and that match stays on the court', async () => {
    const { lobby, current, local, playing } = await aRoomOfTwo();

    playing();

    expect([lobby.client, current.session]).toEqual([undefined, local]);
  });

  it('a screen over the room stays open until the match begins, and is then closed', async () => {
    const { router, current, friend, begin, wait } = await aRoomOfTwo();
    router.goTo('replay');

    friend.client.connection.send({ type: 'name', name: 'Bo' });
    await wait(0.3);
    expect(router.screen).toBe('replay');

    await begin();
    expect([current.match.setup.names.right, router.find('replay')]).toEqual(['Bo', undefined]);
  });
});

describe('a second tab', () => {
  async function twoTabs() {
    const server = aSimulatedRoom();
    const first = aDevice(server);
    first.lobby.enter('new');
    await server.wait(0.3);
    const second = aDevice(server, anApp(), first.browser);
    second.lobby.enter('simulated');
    await server.wait(0.3);
    const seats = () => [first, second].map(({ lobby: { client } }) => client.disconnectReason ?? client.room.you);
    return { first, second, seats, wait: server.wait };
  }

  it('takes the player’s own seat, which goes back to the first when that is shown again', async () => {
    const { first, seats, wait } = await twoTabs();
    expect(seats()).toEqual(['replaced', 'left']);

    first.setHidden(true);
    first.setHidden(false);
    await wait(0.3);

    expect([seats(), first.lobby.client.hasSeatOfOtherTab]).toEqual([['left', 'replaced'], true]);
  });

  it('keeps the seat while it is in use, and the first takes it back once it is hidden', async () => {
    const { second, seats, wait } = await twoTabs();
    await wait(10);
    expect(seats()).toEqual(['replaced', 'left']);

    second.setHidden(true);
    await wait(10);

    expect(seats()).toEqual(['left', 'replaced']);
  });

  it('that is closed in a match gives the match back to the first', async () => {
    const { server, browser, lobby, router, wait } = await aMatch();
    const second = server.visitor({ browser });
    await wait(1);
    expect(lobby.client.disconnectReason).toBe('replaced');

    second.client.disconnect();
    await wait(4);

    expect([router.screen, lobby.client.room.you, server.authority.isPaused]).toEqual(['onlineMatch', 'left', false]);
  });

  it.each([
    ['second', ['left', 'right']],
    ['first', ['right', 'left']],
  ])('lets two people take both seats, by a choice in the %s', async (tab, expected) => {
    const tabs = await twoTabs();

    tabs[tab].lobby.rejoin('leave');
    await tabs.wait(0.5);

    expect(tabs.seats()).toEqual(expected);
  });
});

describe('an online match', () => {
  it('starts with a countdown, and is still until it ends', async () => {
    const { lobby, online, current, begin, wait } = await aRoomOfTwo();
    lobby.client.proposeTerms(BASIC);
    await wait(0.3);
    await begin();

    const beats = [];
    for (let beat = 0; beat < 4; beat++) {
      beats.push([current.match.countdown, current.view().paused]);
      await wait(0.5);
    }

    expect(beats).toEqual([3, 2, 1, 0].map((beat) => [beat, beat > 0]));
    expect([lobby.client.terms, current.session]).toEqual([BASIC, online]);
  });

  it('moves your paddle in the frame after a key press, and leaves the other where it was', async () => {
    const { current, lobby, hold, wait, y } = await aMatch();

    hold(Key.S);
    await wait(0.02);

    const { paddles } = current.match.frame;
    expect(y('left')).toBeGreaterThan(0);
    expect(paddles.left - y('left')).toBeCloseTo(4 * lobby.client.netcode.match.progress);
    expect(paddles.right).toBeGreaterThan(y('right'));
    expect(paddles.right).toBeLessThan(0);
  });

  it('publishes each tick, but only some of those that passed while the tab was hidden', async () => {
    const device = await aMatch();
    const ticked = listenTo(device.events.ticked);
    const { rollback } = device.lobby.client.netcode.match;
    const start = rollback.present;
    await device.wait(0.1);
    expect(ticked).toHaveBeenCalledTimes(rollback.present - start);

    ticked.mockClear();
    device.online.runFrame();
    device.stopFrames();
    await device.wait(0.3);
    device.online.runFrame();

    expect(ticked).toHaveBeenCalledTimes(12);
  });

  it('publishes what is confirmed between two ticks, and nothing else', async () => {
    const { current, events, lobby, online, wait } = await aMatch();
    const onEvent = jest.fn();
    events.addListener({ onEvent });
    await wait(0.1);
    online.runFrame();

    jest.spyOn(lobby.client, 'runFrame').mockReturnValueOnce([{ type: 'let' }]);
    online.runFrame();

    expect(onEvent.mock.calls).toEqual([[{ type: 'let' }, current.match]]);
  });

  it('changes nothing that the screen reads while it is played', async () => {
    const { current, router, lobby, wait } = await aMatch();
    const changes = [
      () => current.match,
      () => router.stack,
      () => [lobby.client.room, lobby.client.isCutOff, lobby.client.graceSecondsLeft('left')],
    ].map(changesOf);

    await wait(1);

    expect(changes.map(({ length }) => length)).toEqual([0, 0, 0]);
  });

  it('is paused while the other player is away, and still publishes its frames', async () => {
    const { current, events, friend, wait } = await aMatch();
    const { match } = current;
    friend.stoppedUntil = Infinity;
    await wait(1.2);
    const ticked = listenTo(events.ticked);

    await wait(0.1);

    expect([current.view().paused, ticked.mock.calls.length, current.match === match]).toEqual([true, 5, true]);
  });

  it('shows its last point, is recorded once, and stays behind its result until there are new terms', async () => {
    const { lobby, current, events, router, recorded, server, until, wait } = await aMatch();
    const announced = [];
    events.addListener({ onEvent: ({ type }) => announced.push([type, router.screen]) });

    await until(() => current.view().status === 'GameOver');
    await wait(0.2);
    expect([announced.at(-1), router.screen]).toEqual([['gameOver', 'onlineMatch'], 'room']);

    await wait(2);
    const [[recording], ...others] = recorded.mock.calls;
    expect([new Replay(recording).score, recording.ticks, others]).toEqual([
      server.ended.score,
      server.authority.game.tick,
      [],
    ]);
    expect(recording.players).toEqual({ left: 'Ann', right: 'human' });
    expect(current.view()).toMatchObject({ status: 'GameOver', left: { score: server.ended.score.left } });

    lobby.client.proposeTerms({ ...BASIC, target: 5 });
    await wait(0.3);
    expect(current.view().status).toBe('Start');
  });

  /** The result has come, but the court is stuck before the last point. */
  async function aStuckCourt() {
    const device = await aMatch();
    const { lobby, online, until } = device;
    const stuck = jest.spyOn(online, 'runFrame').mockImplementation(() => undefined);
    device.server.time.timers().every(20, () => lobby.client.room.result || lobby.client.runFrame(HIDING.player));
    await until(() => lobby.client.room.result);
    return { ...device, stuck };
  }

  it('waits no more than a second for its last point to be shown', async () => {
    const { router, wait } = await aStuckCourt();

    await wait(0.8);
    expect(router.screen).toBe('onlineMatch');
    await wait(0.8);
    expect(router.screen).toBe('room');
  });

  it('is replaced by its result in the frame that shows the last point', async () => {
    const { router, current, lobby, stuck, server } = await aStuckCourt();
    stuck.mockRestore();

    await server.until(() => current.match.status === 'GameOver');

    expect([router.screen, lobby.client.room.isPlaying]).toEqual(['room', false]);
  });

  it('is never shown again as the next one begins', async () => {
    const { server, lobby, current, router, begin, until, wait } = await aMatch();
    await until(() => router.screen === 'room');
    lobby.client.proposeTerms({ ...BASIC, target: 5 });
    await wait(0.3);
    const shown = changesOf(() => current.match);

    await begin();

    expect(shown.map(({ status }) => status)).toEqual(['Playing']);
    expect(lobby.client.netcode.match.seed).toBe(server.authority.seed);
  });

  it('is still behind its result after a reload, and is recorded there too', async () => {
    const { server, router, browser, until, wait } = await aMatch();
    await until(() => router.screen === 'room');

    const { lobby, current, recorded } = aDevice(server, anApp(), browser);
    lobby.enter('simulated');
    await wait(0.3);

    const { left, right } = current.view();
    expect({ left: left.score, right: right.score }).toEqual(server.ended.score);
    expect(recorded.mock.calls.map(([{ online }]) => online)).toEqual([{ forfeitedBy: undefined }]);
  });

  it('asks before it is left, by Escape or by the browser’s Back, and B on a gamepad confirms', async () => {
    const { online, router, tap } = await aMatch();

    tap('Pad1.B');
    tap(Key.Escape);
    tap(Key.Escape);
    expect([router.screen, online.isLeaving]).toEqual(['onlineMatch', false]);

    router.requestBack(1);
    expect([router.screen, online.isLeaving]).toEqual(['onlineMatch', true]);

    tap('Pad1.B');
    expect(router.screen).toBe('title');
  });

  it('is recorded as a forfeit for a player who leaves it', async () => {
    const { router, recorded, wait } = await aMatch();

    router.reset();
    await wait(0.3);

    expect(recorded.mock.calls.map(([{ online }]) => online)).toEqual([{ forfeitedBy: 'left' }]);
  });

  it('that was forfeited shows its result, and then the match that others have started since', async () => {
    const { server, friend, lobby, network, router, until, wait } = await aMatch();
    const next = server.visitor();
    network.downUntil = server.time.now + 40_000;
    network.cut();
    await until(() => next.client.room?.you);
    for (const { client } of [friend, next]) client.connection.send({ type: 'ready' });
    await wait(2);
    next.stoppedUntil = Infinity;

    await until(() => lobby.client.room.result);
    expect([router.screen, lobby.client.room.isPlaying]).toEqual(['room', true]);

    lobby.client.watch();
    await until(() => router.screen === 'onlineMatch', 1);
    expect(lobby.client.netcode.match.seed).toBe(server.authority.seed);
  });

  it('ends at once on a forfeit, and the next one is a new Match', async () => {
    const { current, router, friend, server, lobby, wait } = await aMatch();
    const first = current.match;

    friend.client.leave();
    await wait(0.2);
    expect(router.screen).toBe('room');

    const next = server.visitor();
    await wait(0.3);
    next.client.connection.send({ type: 'ready' });
    lobby.client.toggleReady();
    await wait(0.3);
    expect([router.screen, current.match === first, current.match.countdown]).toEqual(['onlineMatch', false, 3]);
  });

  it('is replaced by the room’s screen when the seat is lost', async () => {
    const { current, router, lobby, server, wait } = await aMatch();

    aRawClient(server, { name: '', token: lobby.client.room.token });
    await wait(0.2);

    expect([router.screen, lobby.client.disconnectReason, current.view().status]).toEqual([
      'room',
      'replaced',
      'Start',
    ]);
  });

  it('is seen by a spectator, who steers nothing and keeps no replay', async () => {
    const { server, wait, until } = await aMatch();
    const { lobby, current, router, recorded, hold } = aDevice(server);
    lobby.enter('simulated');
    hold(Key.S);

    await wait(1);
    expect([router.screen, current.match.setup.left]).toEqual(['onlineMatch', 'remote']);
    expect(current.match.frame.paddles).toEqual({ left: 0, right: expect.any(Number) });

    await until(() => router.screen === 'room');
    expect(recorded).not.toHaveBeenCalled();
  });
});
