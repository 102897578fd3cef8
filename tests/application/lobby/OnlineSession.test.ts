import { ArenaLibrary } from '../../../src/application/arena/ArenaLibrary.ts';
import { Nickname } from '../../../src/application/lobby/client/Nickname.ts';
import { OnlineSession } from '../../../src/application/lobby/client/OnlineSession.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { Replay } from '../../../src/domain/replay/index.ts';
import { Signal } from '../../../src/domain/shared/index.ts';
import { SimulatedBrowser } from '../../../src/infrastructure/simulation/SimulatedBrowser.ts';
import { SimulatedTransport } from '../../../src/infrastructure/simulation/SimulatedTransport.ts';
import { anApp } from '../../support/anApp.ts';
import { aRoom } from '../../support/aRoom.ts';
import { aStranger } from '../../support/aStranger.ts';
import { listenTo, settled } from '../../support/signals.ts';

const BASIC = { rules: 'basic', target: 3 };
const HIDING = { player: { intent: () => -1 } };

/** The whole application on one device, with a line to the room. */
function aDevice({ server, time, random }, table = anApp(), browser = new SimulatedBrowser()) {
  const { host, router, humans, arenas, store, notices } = table;
  const transport = Object.assign(new SimulatedTransport(server, time, random), { roundTripMs: 60 });
  const [seatTokens, timers] = [browser.newTab(), time.timers()];
  const visibility = { isHidden: false, changed: new Signal() };
  const setHidden = (isHidden) => Object.assign(visibility, { isHidden }).changed.emit();
  const nickname = new Nickname(store, notices);
  const online = new OnlineSession(transport, seatTokens, timers, visibility, nickname, host, router, humans, arenas);
  const hideTab = time.timers().every(20, () => table.frame(20));
  return { ...table, online, transport, nickname, browser, setHidden, recorded: listenTo(host.recorded), hideTab };
}

/** The device is the host, and a friend who hides from the ball has joined. */
async function aLobby() {
  const server = aRoom();
  const device = aDevice(server);
  device.online.enter('new');
  await server.wait(0.3);
  const friend = server.visitor(HIDING);
  await server.wait(0.3);
  const begin = async () => {
    device.online.toggleReady();
    friend.client.send({ type: 'ready' });
    await server.until(() => device.router.current === 'onlineMatch');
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
    const table = anApp();
    const early = aDevice(aRoom(), table).online;
    await settled();
    expect([early.isAvailable, early.client]).toEqual([undefined, undefined]);

    table.router.changeTo('online');
    const late = aDevice(aRoom(), table).online;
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
    const { transport, online } = aDevice(aRoom());
    const connect = jest.spyOn(transport, 'connect').mockResolvedValueOnce('moved');

    online.enter('quick');
    await settled();

    expect([connect.mock.calls, online.client.disconnectReason]).toEqual([[['quick'], ['quick']], undefined]);
  });

  it('asks for another quick match when its room closed while it was cut off', async () => {
    const server = aRoom(1, { isQuick: true });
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
    const { transport, online, setHidden } = aDevice(aRoom());
    const connect = jest.spyOn(transport, 'connect').mockResolvedValueOnce('moved');
    online.enter('quick');
    setHidden(true);
    await settled();
    expect(connect).toHaveBeenCalledTimes(1);

    setHidden(false);

    expect(connect).toHaveBeenCalledTimes(2);
  });

  it('keeps trying for ten seconds for a room that the server cannot reach, and again when asked to', async () => {
    const server = aRoom();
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
    const server = aRoom();
    const { online, transport, host } = aDevice(server);
    transport.roundTripMs = 1200;

    online.enter('new');
    await server.wait(1);
    expect(host.match).toBeUndefined();

    await server.wait(0.3);
    expect(host.match.setup.names).toEqual({ left: '', right: '' });
  });

  it('has nobody to tell anything before it is in a room', () => {
    const { online, nickname } = aDevice(aRoom());

    online.rename('Ann');
    online.propose(BASIC);
    online.toggleReady();

    expect([online.client, nickname.value]).toEqual([undefined, 'Ann']);
  });
});

describe('in the room', () => {
  it('the court shows the terms on offer, and cannot be started from here', async () => {
    const { online, host, arenas, store, notices, router, wait } = await aLobby();
    await new ArenaLibrary(arenas, store, notices).load();
    const terms = { rules: 'modern', target: 5, arena: 'pillars' };

    online.propose(terms);
    await wait(0.3);
    const { match } = host;
    host.start();
    await wait(1);

    expect([router.current, online.proposed, host.match === match]).toEqual(['room', terms, true]);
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
    const { online, router, host, friend, wait } = await aLobby();

    router.goBack();
    await wait(0.3);

    expect([online.client, host.match, friend.client.room.seats.left]).toEqual([undefined, undefined, undefined]);
  });

  it('a match of the player’s own is not cleared away with it', async () => {
    const { online, host, playing } = await aLobby();

    playing();

    expect([online.client, host.match.kind]).toEqual([undefined, 'fresh']);
  });

  it('another screen keeps the court until the match begins, which leads back to the room', async () => {
    const { router, host, friend, begin, wait } = await aLobby();
    router.changeTo('replay');
    host.show(undefined);

    friend.client.send({ type: 'name', name: 'Bo' });
    await wait(0.3);
    expect(host.match).toBeUndefined();

    await begin();
    expect([host.match.setup.names.right, router.cameBy('replay')]).toEqual(['Bo', false]);
  });
});

describe('a second tab', () => {
  async function twoTabs() {
    const server = aRoom();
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

    expect([router.current, online.client.room.you, server.referee.isPaused]).toEqual(['onlineMatch', 'left', false]);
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
    const { online, host, begin, wait } = await aLobby();
    online.propose(BASIC);
    await wait(0.3);
    await begin();

    const beats = [];
    for (let beat = 0; beat < 4; beat++) {
      beats.push([host.match.countdown, host.view().paused]);
      await wait(0.5);
    }

    expect(beats).toEqual([3, 2, 1, 0].map((beat) => [beat, beat > 0]));
    expect([online.proposed, host.match.kind]).toEqual([undefined, 'online']);
  });

  it('draws your paddle on its way in the frame after a key, and the other where it was', async () => {
    const { host, hold, wait, y } = await aMatch();

    hold(Key.S);
    await wait(0.02);

    const { paddles } = host.match.frame;
    expect(y('left')).toBeGreaterThan(0);
    expect(paddles.left - y('left')).toBeCloseTo(4 * host.match.netPlay.progress);
    expect(paddles.right).toBeGreaterThan(y('right'));
    expect(paddles.right).toBeLessThan(0);
  });

  it('tells of each tick, but not of all that went by in a hidden tab', async () => {
    const device = await aMatch();
    const ticked = listenTo(device.host.ticked);
    const { rollback } = device.host.match.netPlay;
    const start = rollback.present;
    await device.wait(0.1);
    expect(ticked).toHaveBeenCalledTimes(rollback.present - start);

    ticked.mockClear();
    device.host.match.runFrame();
    device.hideTab();
    await device.wait(0.3);
    device.host.match.runFrame();

    expect(ticked).toHaveBeenCalledTimes(12);
  });

  it('tells what is confirmed between two ticks, and nothing else', async () => {
    const { host, online, wait } = await aMatch();
    const onEvent = jest.fn();
    host.addListener({ onEvent });
    await wait(0.1);
    host.match.runFrame();

    jest.spyOn(online.client, 'runFrame').mockReturnValueOnce([{ type: 'let' }]);
    host.match.runFrame();

    expect(onEvent.mock.calls).toEqual([[{ type: 'let' }, host.match]]);
  });

  it('leaves the page alone while it is played, apart from two looks a second at the line', async () => {
    const { host, router, online, wait } = await aMatch();
    const listeners = [host, router, online].map(({ changed }) => listenTo(changed));

    await wait(1);

    expect(listeners.map(({ mock }) => mock.calls.length)).toEqual([0, 0, 2]);
  });

  it('is paused while the other player is away, and still hears its frames', async () => {
    const { host, friend, wait } = await aMatch();
    const { match } = host;
    friend.stoppedUntil = Infinity;
    await wait(1.2);
    const ticked = listenTo(host.ticked);

    await wait(0.1);

    expect([host.view().paused, ticked.mock.calls.length, host.match === match]).toEqual([true, 5, true]);
  });

  it('shows its last point, is recorded once, and stays behind its result until there are new terms', async () => {
    const { online, host, router, recorded, server, until, wait } = await aMatch();
    const told = [];
    host.addListener({ onEvent: ({ type }) => told.push([type, router.current]) });

    await until(() => host.view().status === 'GameOver');
    await wait(0.2);
    expect([told.at(-1), router.current]).toEqual([['gameOver', 'onlineMatch'], 'room']);

    await wait(2);
    const [[recording], ...others] = recorded.mock.calls;
    expect([new Replay(recording).score, recording.ticks, others]).toEqual([
      server.ended.score,
      server.referee.game.tick,
      [],
    ]);
    expect(recording.players).toEqual({ left: 'Ann', right: 'human' });
    expect(host.view()).toMatchObject({ status: 'GameOver', left: { score: server.ended.score.left } });

    online.propose({ ...BASIC, target: 5 });
    await wait(0.3);
    expect(host.view().status).toBe('Start');
  });

  /** The result has come, but the court is stuck before the last point. */
  async function aStuckCourt() {
    const device = await aMatch();
    const { host, online, until } = device;
    const stuck = jest.spyOn(host.match, 'runFrame').mockImplementation(() => undefined);
    device.server.time.timers().every(20, () => online.client.room.result || online.client.runFrame(HIDING.player));
    await until(() => online.client.room.result);
    return { ...device, stuck };
  }

  it('waits no more than a second for its last point to be shown', async () => {
    const { router, wait } = await aStuckCourt();

    await wait(0.8);
    expect(router.current).toBe('onlineMatch');
    await wait(0.8);
    expect(router.current).toBe('room');
  });

  it('gives way to its result in the frame that shows the last point', async () => {
    const { router, host, stuck, server } = await aStuckCourt();
    const shownOn = [];
    host.ticked.connect(({ game }) => game.status === 'GameOver' && shownOn.push(router.current));

    stuck.mockRestore();
    await server.wait(0.5);

    expect(shownOn[0]).toBe('room');
  });

  it('is never shown again as the next one begins', async () => {
    const { server, online, host, router, begin, until, wait } = await aMatch();
    await until(() => router.current === 'room');
    online.propose({ ...BASIC, target: 5 });
    await wait(0.3);
    const shown = new Set();
    host.changed.connect(() => shown.add(host.match));

    await begin();

    expect([...shown].map(({ netPlay }) => netPlay.seed)).toEqual([server.referee.seed]);
  });

  it('is still behind its result after a reload, and is recorded there too', async () => {
    const { server, router, browser, until, wait } = await aMatch();
    await until(() => router.current === 'room');

    const { online, host, recorded } = aDevice(server, anApp(), browser);
    online.enter('simulated');
    await wait(0.3);

    const { left, right } = host.view();
    expect({ left: left.score, right: right.score }).toEqual(server.ended.score);
    expect(recorded.mock.calls.map(([{ online }]) => online)).toEqual([{ forfeitedBy: undefined }]);
  });

  it('is recorded as a forfeit for a player who leaves it', async () => {
    const { host, recorded, wait } = await aMatch();

    host.leave();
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
    expect([router.current, online.client.room.isPlaying]).toEqual(['room', true]);

    online.watch();
    await until(() => router.current === 'onlineMatch', 1);
    expect(online.client.play.seed).toBe(server.referee.seed);
  });

  it('ends at once on a forfeit, and the next is a match of its own', async () => {
    const { host, router, friend, server, online, wait } = await aMatch();
    const first = host.match;

    friend.client.leave();
    await wait(0.2);
    expect(router.current).toBe('room');

    const next = server.visitor();
    await wait(0.3);
    next.client.send({ type: 'ready' });
    online.toggleReady();
    await wait(0.3);
    expect([router.current, host.match === first, host.match.countdown]).toEqual(['onlineMatch', false, 3]);
  });

  it('gives way to the room when the seat is lost', async () => {
    const { host, router, online, server, wait } = await aMatch();

    aStranger(server, { name: '', token: online.client.room.token });
    await wait(0.2);

    expect([router.current, online.client.disconnectReason, host.view().status]).toEqual(['room', 'replaced', 'Start']);
  });

  it('is seen by a spectator, who steers nothing and keeps no replay', async () => {
    const { server, wait, until } = await aMatch();
    const { online, host, router, recorded, hold } = aDevice(server);
    online.enter('simulated');
    hold(Key.S);

    await wait(1);
    expect([router.current, host.match.setup.left]).toEqual(['onlineMatch', 'remote']);
    expect(host.match.frame.paddles).toEqual({ left: 0, right: expect.any(Number) });

    await until(() => router.current === 'room');
    expect(recorded).not.toHaveBeenCalled();
  });
});
