import { ArenaLibrary } from '../../../src/application/arenas/ArenaLibrary.ts';
import { Nickname } from '../../../src/application/online/client/Nickname.ts';
import { Online } from '../../../src/application/online/client/Online.ts';
import { SimulatedBrowser } from '../../../src/application/online/simulation/SimulatedBrowser.ts';
import { SimulatedTransport } from '../../../src/application/online/simulation/SimulatedTransport.ts';
import { Replay } from '../../../src/application/replay/Replay.ts';
import { Key } from '../../../src/domain/keyboard/Key.ts';
import { Signal } from '../../../src/domain/signal/Signal.ts';
import { aRoom } from '../../support/aRoom.ts';
import { aStranger } from '../../support/aStranger.ts';
import { aTable } from '../../support/aTable.ts';
import { listenTo, settled } from '../../support/signals.ts';

const BASIC = { rules: 'basic', target: 3 };
const HIDING = { player: { intent: () => -1 } };

/** The whole application on one device, with a line to the room. */
function aDevice({ server, time, random }, table = aTable(), browser = new SimulatedBrowser()) {
  const { host, screens, humans, arenas, shelf, notices } = table;
  const transport = Object.assign(new SimulatedTransport(server, time, random), { roundTripMs: 60 });
  const [tickets, timers] = [browser.newTab(), time.timers()];
  const visibility = { isHidden: false, changed: new Signal() };
  const setHidden = (isHidden) => Object.assign(visibility, { isHidden }).changed.emit();
  const nickname = new Nickname(shelf, notices);
  const online = new Online(transport, tickets, timers, visibility, nickname, host, screens, humans, arenas);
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
    friend.guest.send({ type: 'ready' });
    await server.until(() => device.screens.current === 'onlineMatch');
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
    const table = aTable();
    const early = aDevice(aRoom(), table).online;
    await settled();
    expect([early.isAvailable, early.guest]).toEqual([undefined, undefined]);

    table.screens.changeTo('online');
    const late = aDevice(aRoom(), table).online;
    await settled();

    expect([early.isAvailable, late.isAvailable]).toEqual([true, true]);
  });

  it('is under a name that is kept for next time', async () => {
    const { online, nickname, shelf, friend, wait } = await aLobby();
    expect(nickname.value).toBe('');

    online.rename('Ann');
    await wait(0.3);

    expect([friend.guest.room.seats.left.name, JSON.parse(shelf.texts.nickname).data]).toEqual(['Ann', 'Ann']);
  });

  it('asks for another quick match when its room has been merged away', async () => {
    const { transport, online } = aDevice(aRoom());
    const connect = jest.spyOn(transport, 'connect').mockResolvedValueOnce('moved');

    online.enter('quick');
    await settled();

    expect([connect.mock.calls, online.guest.farewell]).toEqual([[['quick'], ['quick']], undefined]);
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
    expect(online.guest.farewell).toBeUndefined();
    await server.wait(2);
    expect(online.guest.farewell).toBe('roomUnreachable');

    online.tryAgain();
    await server.wait(2);
    connect.mockRestore();
    await server.wait(2);

    expect(online.guest.room.you).toBe('right');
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

    expect([online.guest, nickname.value]).toEqual([undefined, 'Ann']);
  });
});

describe('in the room', () => {
  it('the court shows the terms on offer, and cannot be started from here', async () => {
    const { online, host, arenas, shelf, notices, screens, wait } = await aLobby();
    await new ArenaLibrary(arenas, shelf, notices).load();
    const terms = { rules: 'modern', target: 5, arena: 'pillars' };

    online.propose(terms);
    await wait(0.3);
    const { match } = host;
    host.start();
    await wait(1);

    expect([screens.current, online.proposed, host.match === match]).toEqual(['room', terms, true]);
    expect(match.setup).toEqual({ ...terms, left: 'human', right: 'remote', names: { left: '', right: '' } });
    expect([match.game.status, match.game.arena]).toEqual(['Start', arenas.find('pillars').open()]);
  });

  it('Ready can be undone, and a hidden tab is away at once', async () => {
    const { online, setHidden, friend, wait } = await aLobby();
    const seen = [];
    for (const act of [() => online.toggleReady(), () => online.toggleReady(), () => setHidden(true)]) {
      act();
      await wait(0.2);
      seen.push(friend.guest.room.seats.left);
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
    const { online, screens, host, friend, wait } = await aLobby();

    screens.goBack();
    await wait(0.3);

    expect([online.guest, host.match, friend.guest.room.seats.left]).toEqual([undefined, undefined, undefined]);
  });

  it('a match of the player’s own is not cleared away with it', async () => {
    const { online, host, playing } = await aLobby();

    playing();

    expect([online.guest, host.match.kind]).toEqual([undefined, 'fresh']);
  });

  it('another screen keeps the court until the match begins, which leads back to the room', async () => {
    const { screens, host, friend, begin, wait } = await aLobby();
    screens.changeTo('replay');
    host.show(undefined);

    friend.guest.send({ type: 'name', name: 'Bo' });
    await wait(0.3);
    expect(host.match).toBeUndefined();

    await begin();
    expect([host.match.setup.names.right, screens.cameBy('replay')]).toEqual(['Bo', false]);
  });
});

describe('a second tab', () => {
  async function twoTabs() {
    const server = aRoom();
    const first = aDevice(server);
    first.online.enter('new');
    await server.wait(0.3);
    const second = aDevice(server, aTable(), first.browser);
    second.online.enter('simulated');
    await server.wait(0.3);
    const seats = () => [first, second].map(({ online: { guest } }) => guest.farewell ?? guest.room.you);
    return { first, second, seats, wait: server.wait };
  }

  it('takes the player’s own seat, which goes back to the first when that is shown again', async () => {
    const { first, seats, wait } = await twoTabs();
    expect(seats()).toEqual(['replaced', 'left']);

    first.setHidden(false);
    await wait(0.3);

    expect([seats(), first.online.guest.hasSeatOfOtherTab]).toEqual([['left', 'replaced'], true]);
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
    const { server, browser, online, screens, wait } = await aMatch();
    const second = server.visitor({ browser });
    await wait(1);
    expect(online.guest.farewell).toBe('replaced');

    second.guest.disconnect();
    await wait(4);

    expect([screens.current, online.guest.room.you, server.referee.isPaused]).toEqual(['onlineMatch', 'left', false]);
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

    const { paddles } = host.match.picture;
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

    jest.spyOn(online.guest, 'runFrame').mockReturnValueOnce([{ type: 'let' }]);
    host.match.runFrame();

    expect(onEvent.mock.calls).toEqual([[{ type: 'let' }, host.match]]);
  });

  it('leaves the page alone while it is played, apart from two looks a second at the line', async () => {
    const { host, screens, online, wait } = await aMatch();
    const listeners = [host, screens, online].map(({ changed }) => listenTo(changed));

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
    const { online, host, screens, recorded, server, until, wait } = await aMatch();
    const told = [];
    host.addListener({ onEvent: ({ type }) => told.push([type, screens.current]) });

    await until(() => host.view().status === 'GameOver');
    await wait(0.2);
    expect([told.at(-1), screens.current]).toEqual([['gameOver', 'onlineMatch'], 'room']);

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
    device.server.time.timers().every(20, () => online.guest.room.result || online.guest.runFrame(HIDING.player));
    await until(() => online.guest.room.result);
    return { ...device, stuck };
  }

  it('waits no more than a second for its last point to be shown', async () => {
    const { screens, wait } = await aStuckCourt();

    await wait(0.8);
    expect(screens.current).toBe('onlineMatch');
    await wait(0.8);
    expect(screens.current).toBe('room');
  });

  it('gives way to its result in the frame that shows the last point', async () => {
    const { screens, host, stuck, server } = await aStuckCourt();
    const shownOn = [];
    host.ticked.connect(({ game }) => game.status === 'GameOver' && shownOn.push(screens.current));

    stuck.mockRestore();
    await server.wait(0.5);

    expect(shownOn[0]).toBe('room');
  });

  it('is never shown again as the next one begins', async () => {
    const { server, online, host, screens, begin, until, wait } = await aMatch();
    await until(() => screens.current === 'room');
    online.propose({ ...BASIC, target: 5 });
    await wait(0.3);
    const shown = new Set();
    host.changed.connect(() => shown.add(host.match));

    await begin();

    expect([...shown].map(({ netPlay }) => netPlay.seed)).toEqual([server.referee.seed]);
  });

  it('is still behind its result after a reload, and is recorded there too', async () => {
    const { server, screens, browser, until, wait } = await aMatch();
    await until(() => screens.current === 'room');

    const { online, host, recorded } = aDevice(server, aTable(), browser);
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
    const { server, friend, online, transport, screens, until, wait } = await aMatch();
    const next = server.visitor();
    transport.downUntil = server.time.now + 40_000;
    transport.cut();
    await until(() => next.guest.room?.you);
    for (const { guest } of [friend, next]) guest.send({ type: 'ready' });
    await wait(2);
    next.stoppedUntil = Infinity;

    await until(() => online.guest.room.result);
    expect([screens.current, online.guest.room.isPlaying]).toEqual(['room', true]);

    online.watch();
    await until(() => screens.current === 'onlineMatch', 1);
    expect(online.guest.play.seed).toBe(server.referee.seed);
  });

  it('ends at once on a forfeit, and the next is a match of its own', async () => {
    const { host, screens, friend, server, online, wait } = await aMatch();
    const first = host.match;

    friend.guest.leave();
    await wait(0.2);
    expect(screens.current).toBe('room');

    const next = server.visitor();
    await wait(0.3);
    next.guest.send({ type: 'ready' });
    online.toggleReady();
    await wait(0.3);
    expect([screens.current, host.match === first, host.match.countdown]).toEqual(['onlineMatch', false, 3]);
  });

  it('gives way to the room when the seat is lost', async () => {
    const { host, screens, online, server, wait } = await aMatch();

    aStranger(server, { name: '', token: online.guest.room.token });
    await wait(0.2);

    expect([screens.current, online.guest.farewell, host.view().status]).toEqual(['room', 'replaced', 'Start']);
  });

  it('is seen by a spectator, who steers nothing and keeps no replay', async () => {
    const { server, wait, until } = await aMatch();
    const { online, host, screens, recorded, hold } = aDevice(server);
    online.enter('simulated');
    hold(Key.S);

    await wait(1);
    expect([screens.current, host.match.setup.left]).toEqual(['onlineMatch', 'remote']);
    expect(host.match.picture.paddles).toEqual({ left: 0, right: expect.any(Number) });

    await until(() => screens.current === 'room');
    expect(recorded).not.toHaveBeenCalled();
  });
});
