import { ArenaLibrary } from '../../../src/application/arena/ArenaLibrary.ts';
import { Nickname } from '../../../src/application/lobby/client/Nickname.ts';
import { OnlineSession } from '../../../src/application/lobby/client/OnlineSession.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { Replay } from '../../../src/domain/replay/index.ts';
import { Signal } from '../../../src/domain/shared/index.ts';
import { SimulatedBrowser } from '../../../src/infrastructure/simulation/SimulatedBrowser.ts';
import { SimulatedTransport } from '../../../src/infrastructure/simulation/SimulatedTransport.ts';
import { ownArenaFormat } from '../../../src/infrastructure/storage/formats/ownArenaFormat.ts';
import { nicknameFormat } from '../../../src/infrastructure/storage/formats/preferenceFormats.ts';
import { JsonCollectionRepository } from '../../../src/infrastructure/storage/JsonCollectionRepository.ts';
import { JsonRepository } from '../../../src/infrastructure/storage/JsonRepository.ts';
import { anApp } from '../../support/anApp.ts';
import { aRawClient } from '../../support/aRawClient.ts';
import { aSimulatedRoom } from '../../support/aSimulatedRoom.ts';
import { changesOf, listenTo, settled } from '../../support/signals.ts';

const BASIC = { rules: 'basic', target: 3 };
const HIDING = { player: { intent: () => -1 } };

/** The whole application on one device, with a line to the room. */
function aDevice({ server, time, random }, app = anApp(), browser = new SimulatedBrowser()) {
  const { current, router, humans, store, notices } = app;
  const transport = Object.assign(new SimulatedTransport(server, time, random), { roundTripMs: 60 });
  const [seatTokens, timers] = [browser.newTab(), time.timers()];
  const visibility = { isHidden: false, changed: new Signal() };
  const setHidden = (isHidden) => Object.assign(visibility, { isHidden }).changed.emit();
  const nickname = new Nickname(new JsonRepository(nicknameFormat, store, notices), notices);
  const online = new OnlineSession(transport, seatTokens, timers, visibility, nickname, current, router, humans);
  const hideTab = time.timers().every(20, () => app.frame(20));
  return { ...app, online, transport, nickname, browser, setHidden, recorded: listenTo(online.recorded), hideTab };
}

/** The device is the host, and a friend who hides from the ball has joined. */
async function aLobby() {
  const server = aSimulatedRoom();
  const device = aDevice(server);
  device.online.enter('new');
  await server.wait(0.3);
  const friend = server.visitor(HIDING);
  await server.wait(0.3);
  const begin = async () => {
    device.online.toggleReady();
    friend.client.send({ type: 'ready' });
    await server.until(() => device.router.screen === 'onlineMatch');
  };
  return { ...device, server, friend, begin, wait: server.wait, until: server.until };
}

/** Counted in, and under way. */
async function aMatch() {
  const lobby = await aLobby();
  lobby.online.rename('Ann');
  lobby.online.propose(BASIC);
  await lobby.wait(0.3);
  await lobby.begin();
  await lobby.wait(1.7);
  return lobby;
}

describe('going online', () => {
  it('looks for a server on the online screen, whether that came before or after it loaded', async () => {
    const app = anApp();
    const early = aDevice(aSimulatedRoom(), app).online;
    await settled();
    expect([early.isAvailable, early.client]).toEqual([undefined, undefined]);

    app.router.goTo('online');
    const late = aDevice(aSimulatedRoom(), app).online;
    await settled();

    expect([early.isAvailable, late.isAvailable]).toEqual([true, true]);
  });

  it('is under a name that is kept for next time', async () => {
    const { online, nickname, store, friend, wait } = await aLobby();
    expect(nickname.value).toBe('');

    online.rename('Ann');
    await wait(0.3);

    expect([friend.client.room.seats.left.name, JSON.parse(store.texts.nickname).data]).toEqual(['Ann', 'Ann']);
  });

  it('asks for another quick match when its room has been merged away', async () => {
    const { transport, online } = aDevice(aSimulatedRoom());
    const connect = jest.spyOn(transport, 'connect').mockResolvedValueOnce('moved');

    online.enter('quick');
    await settled();

    expect([connect.mock.calls, online.client.disconnectReason]).toEqual([[['quick'], ['quick']], undefined]);
  });

  it('asks for another quick match when its room closed while it was cut off', async () => {
    const server = aSimulatedRoom(1, { isQuick: true });
    const { transport, online } = aDevice(server);
    online.enter('quick');
    await server.wait(0.3);
    const connect = jest.spyOn(transport, 'connect');

    transport.downUntil = 20_000;
    transport.cut();
    await server.wait(22.5);

    expect(connect.mock.calls.slice(-2)).toEqual([['simulated'], ['quick']]);
  });

  it('does not ask for another quick match until its tab is in view', async () => {
    const { transport, online, setHidden } = aDevice(aSimulatedRoom());
    const connect = jest.spyOn(transport, 'connect').mockResolvedValueOnce('moved');
    online.enter('quick');
    setHidden(true);
    await settled();
    expect(connect).toHaveBeenCalledTimes(1);

    setHidden(false);

    expect(connect).toHaveBeenCalledTimes(2);
  });

  it('keeps trying for ten seconds for a room that the server cannot reach, and again when asked to', async () => {
    const server = aSimulatedRoom();
    server.visitor();
    const { transport, online } = aDevice(server);
    const connect = jest.spyOn(transport, 'connect').mockResolvedValue('roomUnreachable');
    online.enter('simulated');
    await server.wait(9);
    expect(online.client.disconnectReason).toBeUndefined();
    await server.wait(2);
    expect(online.client.disconnectReason).toBe('roomUnreachable');

    online.tryAgain();
    await server.wait(2);
    connect.mockRestore();
    await server.wait(2);

    expect(online.client.room.you).toBe('right');
  });

  it('on a slow line, waits to be told of the room, and then shows its court', async () => {
    const server = aSimulatedRoom();
    const { online, transport, current } = aDevice(server);
    transport.roundTripMs = 1200;

    online.enter('new');
    await server.wait(1);
    expect(current.match).toBeUndefined();

    await server.wait(0.3);
    expect(current.match.setup.names).toEqual({ left: '', right: '' });
  });

  it('has nobody to tell anything before it is in a room', () => {
    const { online, nickname } = aDevice(aSimulatedRoom());

    online.rename('Ann');
    online.propose(BASIC);
    online.toggleReady();

    expect([online.client, nickname.value]).toEqual([undefined, 'Ann']);
  });
});

describe('in the room', () => {
  it('the court shows the terms on offer, and cannot be started from here', async () => {
    const { online, current, arenas, store, notices, router, wait } = await aLobby();
    await new ArenaLibrary(new JsonCollectionRepository(ownArenaFormat, store, notices), arenas, notices).load();
    const terms = { rules: 'modern', target: 5, arena: 'pillars' };

    online.propose(terms);
    await wait(0.3);
    const { match } = current;
    current.session.start?.();
    await wait(1);

    expect([router.screen, online.proposed, current.match === match]).toEqual(['room', terms, true]);
    expect(match.setup).toEqual({ ...terms, left: 'human', right: 'remote', names: { left: '', right: '' } });
    expect([match.game.status, match.game.arena]).toEqual(['Start', arenas.find('pillars').open()]);
  });

  it('Ready can be undone, and a hidden tab is away at once', async () => {
    const { online, setHidden, friend, wait } = await aLobby();
    const seen = [];
    for (const act of [() => online.toggleReady(), () => online.toggleReady(), () => setHidden(true)]) {
      act();
      await wait(0.2);
      seen.push(friend.client.room.seats.left);
    }

    expect(seen).toMatchObject([{ isReady: true }, { isReady: false, isAway: false }, { isAway: true }]);
  });

  it('terms that were proposed are forgotten with the line', async () => {
    const { online, transport } = await aLobby();
    online.propose(BASIC);

    transport.cut();

    expect(online.proposed).toBeUndefined();
  });

  it('going back gives up the seat and clears the court', async () => {
    const { online, router, current, friend, wait } = await aLobby();

    router.goBack();
    await wait(0.3);

    expect([online.client, current.match, friend.client.room.seats.left]).toEqual([undefined, undefined, undefined]);
  });

  it('a match of the player’s own is not cleared away with it', async () => {
    const { online, current, local, playing } = await aLobby();

    playing();

    expect([online.client, current.session]).toEqual([undefined, local]);
  });

  it('another screen stays until the match begins, which leads back to the room', async () => {
    const { router, current, friend, begin, wait } = await aLobby();
    router.goTo('replay');

    friend.client.send({ type: 'name', name: 'Bo' });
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
    first.online.enter('new');
    await server.wait(0.3);
    const second = aDevice(server, anApp(), first.browser);
    second.online.enter('simulated');
    await server.wait(0.3);
    const seats = () => [first, second].map(({ online: { client } }) => client.disconnectReason ?? client.room.you);
    return { first, second, seats, wait: server.wait };
  }

  it('takes the player’s own seat, which goes back to the first when that is shown again', async () => {
    const { first, seats, wait } = await twoTabs();
    expect(seats()).toEqual(['replaced', 'left']);

    first.setHidden(false);
    await wait(0.3);

    expect([seats(), first.online.client.hasSeatOfOtherTab]).toEqual([['left', 'replaced'], true]);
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
    const { server, browser, online, router, wait } = await aMatch();
    const second = server.visitor({ browser });
    await wait(1);
    expect(online.client.disconnectReason).toBe('replaced');

    second.client.disconnect();
    await wait(4);

    expect([router.screen, online.client.room.you, server.authority.isPaused]).toEqual(['onlineMatch', 'left', false]);
  });

  it.each([
    ['second', ['left', 'right']],
    ['first', ['right', 'left']],
  ])('lets two people take both seats, by a choice in the %s', async (tab, expected) => {
    const tabs = await twoTabs();

    tabs[tab].online.rejoin({ asSecondPlayer: true });
    await tabs.wait(0.5);

    expect(tabs.seats()).toEqual(expected);
  });
});

describe('an online match', () => {
  it('is counted in, held until then, and forgets the terms that were proposed', async () => {
    const { online, current, begin, wait } = await aLobby();
    online.propose(BASIC);
    await wait(0.3);
    await begin();

    const beats = [];
    for (let beat = 0; beat < 4; beat++) {
      beats.push([current.match.countdown, current.view().paused]);
      await wait(0.5);
    }

    expect(beats).toEqual([3, 2, 1, 0].map((beat) => [beat, beat > 0]));
    expect([online.proposed, current.session]).toEqual([undefined, online]);
  });

  it('draws your paddle on its way in the frame after a key, and the other where it was', async () => {
    const { current, online, hold, wait, y } = await aMatch();

    hold(Key.S);
    await wait(0.02);

    const { paddles } = current.match.frame;
    expect(y('left')).toBeGreaterThan(0);
    expect(paddles.left - y('left')).toBeCloseTo(4 * online.client.play.progress);
    expect(paddles.right).toBeGreaterThan(y('right'));
    expect(paddles.right).toBeLessThan(0);
  });

  it('tells of each tick, but not of all that went by in a hidden tab', async () => {
    const device = await aMatch();
    const ticked = listenTo(device.events.ticked);
    const { rollback } = device.online.client.play;
    const start = rollback.present;
    await device.wait(0.1);
    expect(ticked).toHaveBeenCalledTimes(rollback.present - start);

    ticked.mockClear();
    device.online.runFrame();
    device.hideTab();
    await device.wait(0.3);
    device.online.runFrame();

    expect(ticked).toHaveBeenCalledTimes(12);
  });

  it('tells what is confirmed between two ticks, and nothing else', async () => {
    const { current, events, online, wait } = await aMatch();
    const onEvent = jest.fn();
    events.addListener({ onEvent });
    await wait(0.1);
    online.runFrame();

    jest.spyOn(online.client, 'runFrame').mockReturnValueOnce([{ type: 'let' }]);
    online.runFrame();

    expect(onEvent.mock.calls).toEqual([[{ type: 'let' }, current.match]]);
  });

  it('leaves the page alone while it is played, apart from two looks a second at the line', async () => {
    const { current, router, online, wait } = await aMatch();
    const changes = [() => current.match, () => router.stack, () => [online.client]].map(changesOf);

    await wait(1);

    expect(changes.map(({ length }) => length)).toEqual([0, 0, 2]);
  });

  it('is paused while the other player is away, and still hears its frames', async () => {
    const { current, events, friend, wait } = await aMatch();
    const { match } = current;
    friend.stoppedUntil = Infinity;
    await wait(1.2);
    const ticked = listenTo(events.ticked);

    await wait(0.1);

    expect([current.view().paused, ticked.mock.calls.length, current.match === match]).toEqual([true, 5, true]);
  });

  it('shows its last point, is recorded once, and stays behind its result until there are new terms', async () => {
    const { online, current, events, router, recorded, server, until, wait } = await aMatch();
    const told = [];
    events.addListener({ onEvent: ({ type }) => told.push([type, router.screen]) });

    await until(() => current.view().status === 'GameOver');
    await wait(0.2);
    expect([told.at(-1), router.screen]).toEqual([['gameOver', 'onlineMatch'], 'room']);

    await wait(2);
    const [[recording], ...others] = recorded.mock.calls;
    expect([new Replay(recording).score, recording.ticks, others]).toEqual([
      server.ended.score,
      server.authority.game.tick,
      [],
    ]);
    expect(recording.players).toEqual({ left: 'Ann', right: 'human' });
    expect(current.view()).toMatchObject({ status: 'GameOver', left: { score: server.ended.score.left } });

    online.propose({ ...BASIC, target: 5 });
    await wait(0.3);
    expect(current.view().status).toBe('Start');
  });

  /** The result has come, but the court is stuck before the last point. */
  async function aStuckCourt() {
    const device = await aMatch();
    const { online, until } = device;
    const stuck = jest.spyOn(online, 'runFrame').mockImplementation(() => undefined);
    device.server.time.timers().every(20, () => online.client.room.result || online.client.runFrame(HIDING.player));
    await until(() => online.client.room.result);
    return { ...device, stuck };
  }

  it('waits no more than a second for its last point to be shown', async () => {
    const { router, wait } = await aStuckCourt();

    await wait(0.8);
    expect(router.screen).toBe('onlineMatch');
    await wait(0.8);
    expect(router.screen).toBe('room');
  });

  it('gives way to its result in the frame that shows the last point', async () => {
    const { router, current, online, stuck, server } = await aStuckCourt();
    stuck.mockRestore();

    await server.until(() => current.match.status === 'GameOver');

    expect([router.screen, online.client.room.isPlaying]).toEqual(['room', false]);
  });

  it('is never shown again as the next one begins', async () => {
    const { server, online, current, router, begin, until, wait } = await aMatch();
    await until(() => router.screen === 'room');
    online.propose({ ...BASIC, target: 5 });
    await wait(0.3);
    const shown = changesOf(() => current.match);

    await begin();

    expect(shown.map(({ status }) => status)).toEqual(['Playing']);
    expect(online.client.play.seed).toBe(server.authority.seed);
  });

  it('is still behind its result after a reload, and is recorded there too', async () => {
    const { server, router, browser, until, wait } = await aMatch();
    await until(() => router.screen === 'room');

    const { online, current, recorded } = aDevice(server, anApp(), browser);
    online.enter('simulated');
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
    const { server, friend, online, transport, router, until, wait } = await aMatch();
    const next = server.visitor();
    transport.downUntil = server.time.now + 40_000;
    transport.cut();
    await until(() => next.client.room?.you);
    for (const { client } of [friend, next]) client.send({ type: 'ready' });
    await wait(2);
    next.stoppedUntil = Infinity;

    await until(() => online.client.room.result);
    expect([router.screen, online.client.room.isPlaying]).toEqual(['room', true]);

    online.watch();
    await until(() => router.screen === 'onlineMatch', 1);
    expect(online.client.play.seed).toBe(server.authority.seed);
  });

  it('ends at once on a forfeit, and the next is a match of its own', async () => {
    const { current, router, friend, server, online, wait } = await aMatch();
    const first = current.match;

    friend.client.leave();
    await wait(0.2);
    expect(router.screen).toBe('room');

    const next = server.visitor();
    await wait(0.3);
    next.client.send({ type: 'ready' });
    online.toggleReady();
    await wait(0.3);
    expect([router.screen, current.match === first, current.match.countdown]).toEqual(['onlineMatch', false, 3]);
  });

  it('gives way to the room when the seat is lost', async () => {
    const { current, router, online, server, wait } = await aMatch();

    aRawClient(server, { name: '', token: online.client.room.token });
    await wait(0.2);

    expect([router.screen, online.client.disconnectReason, current.view().status]).toEqual([
      'room',
      'replaced',
      'Start',
    ]);
  });

  it('is seen by a spectator, who steers nothing and keeps no replay', async () => {
    const { server, wait, until } = await aMatch();
    const { online, current, router, recorded, hold } = aDevice(server);
    online.enter('simulated');
    hold(Key.S);

    await wait(1);
    expect([router.screen, current.match.setup.left]).toEqual(['onlineMatch', 'remote']);
    expect(current.match.frame.paddles).toEqual({ left: 0, right: expect.any(Number) });

    await until(() => router.screen === 'room');
    expect(recorded).not.toHaveBeenCalled();
  });
});
