import { Records } from '../../../src/application/memory/Records.ts';
import { Replay } from '../../../src/application/replay/Replay.ts';
import { MOST_RECENT, ReplayLibrary } from '../../../src/application/replay/ReplayLibrary.ts';
import { Replays } from '../../../src/application/replay/Replays.ts';
import { ReplayViewer } from '../../../src/application/replay/ReplayViewer.ts';
import { Key } from '../../../src/domain/keyboard/Key.ts';
import { presets, viewOf, writeReplay } from '../../../src/index.ts';
import { aShelf } from '../../support/aShelf.ts';
import { aTable } from '../../support/aTable.ts';
import { aRecording } from '../../support/recordings.ts';

let now = 0;
const settled = () => new Promise(setImmediate);
const aMoment = (seed) => new Replay(aRecording({ seed, maxTicks: 10 }));

function aScreeningRoom(shelf = aShelf()) {
  const table = aTable({ shelf });
  const library = new ReplayLibrary(shelf, table.notices, { now: () => ++now });
  const viewer = new ReplayViewer(table.host, table.screens, table.frames);
  const replays = new Replays(library, viewer, table.notices, table.host, table.inbox);
  return { ...table, shelf, library, viewer, replays };
}

describe('a finished match', () => {
  it('is in the library, and plays back to the same end', async () => {
    const room = aScreeningRoom();
    room.playing({ rules: 'basic', target: 3 });
    for (const key of [Key.W, Key.S]) {
      room.hold(key);
      room.wait(0.3);
    }
    room.wait(120);
    const end = room.host.view();
    await settled();

    room.replays.openEntry(room.library.entries[0]);
    room.wait(120);

    expect([end.status, room.screens.current, room.viewer.isPlaying]).toEqual(['GameOver', 'replay', false]);
    expect(room.host.view()).toEqual(end);
    expect(room.library.entries).toHaveLength(1);
  });

  it('is still on the result screen after its replay has been watched', () => {
    const room = aScreeningRoom();
    room.playing({ target: 3, right: 'cpu-5' }).wait(120);
    const { match } = room.host;

    room.host.watchReplay();
    room.wait(1);
    room.tap(Key.Escape);

    expect([room.screens.current, room.host.match === match]).toEqual(['gameOver', true]);
  });
});

describe('the viewer', () => {
  const replay = new Replay(aRecording());

  it('plays, changes speed, pauses, steps and seeks', () => {
    const { viewer, wait, host, frames } = aScreeningRoom();
    const ticks = [];
    viewer.open(replay);

    for (const act of [
      () => 0,
      () => viewer.nextSpeed(),
      () => viewer.step(1),
      () => viewer.seek(700),
      () => viewer.step(-1),
    ]) {
      act();
      for (let frame = 0; frame < 2; frame++) if (frames.isRequested) frames.due.emit(50);
      ticks.push(viewer.tick);
    }
    wait(1);

    expect(ticks).toEqual([12, 36, 37, 700, 699]);
    expect(host.view()).toMatchObject(viewOf(replay.gameAt(699)));
    expect(frames.isRequested).toBe(false);
  });

  it('jumps to the serve of the best rally', () => {
    const { viewer, host, wait } = aScreeningRoom();
    const rallies = [];
    host.addListener({ onEvent: ({ type, rally }) => type === 'score' && rallies.push(rally) });
    viewer.open(replay);

    viewer.playBestRally();
    expect(host.view().ball.x).toBe(400);
    wait(200);

    expect(rallies[0]).toBe(Math.max(...replay.points.map(({ rally }) => rally)));
  });

  it('stops where an unfinished recording does', () => {
    const { viewer, wait } = aScreeningRoom();

    viewer.open(new Replay(aRecording({ maxTicks: 125 })));
    wait(5);

    expect([viewer.tick, viewer.isPlaying]).toEqual([125, false]);
  });

  it('hands any moment to the player, and the match that follows has a whole replay and sets no record', async () => {
    const room = aScreeningRoom();
    const records = new Records(room.shelf, room.notices, room.host);
    room.viewer.open(replay);
    room.viewer.seek(500);

    room.viewer.takeOver();
    expect(room.host.view()).toEqual({ ...viewOf(replay.gameAt(500)), paused: true });
    room.hold(Key.W);
    room.wait(200);
    await settled();

    const saved = room.library.replayIn(room.library.entries[0]);
    expect(room.host.view()).toMatchObject({
      ...viewOf(saved.gameAt(saved.ticks)),
      status: 'GameOver',
      left: { y: 50 },
    });
    expect(saved.gameAt(500).snapshot()).toEqual(replay.gameAt(500).snapshot());
    expect(saved.recording.players).toEqual({ left: 'human', right: 'cpu-3' });
    expect(records.value).toEqual({ bests: {}, results: {} });
  });

  it('goes back to a match that was taken over, and its rematch keeps the replay’s rules', () => {
    const room = aScreeningRoom();
    room.screens.changeTo('replays');
    room.viewer.open(new Replay(aRecording({ rules: { ...presets.basic, ballRadius: 3 }, maxTicks: 200 })));
    room.viewer.takeOver();

    room.viewer.open(replay);
    room.tap(Key.Escape);
    expect(room.screens.current).toBe('pause');

    room.host.rematch();
    expect(room.host.view()).toMatchObject({ tick: 0, status: 'Playing', ball: { radius: 3 } });
  });

  it('pauses a match under way, and gives it back', () => {
    const room = aScreeningRoom();
    room.playing().wait(1);

    room.viewer.open(replay);
    room.wait(3);
    for (const key of [Key.Escape, Key.Escape]) room.tap(key);
    room.wait(1.6);

    expect(room.host.view()).toMatchObject({ tick: 132, paused: false, court: { width: 960 } });
  });
});

describe('the library', () => {
  it('drops the oldest, but never one that was kept, even by another tab', async () => {
    const shelf = aShelf();
    const [{ library }, otherTab] = [aScreeningRoom(shelf), aScreeningRoom(shelf)];
    await library.save(aMoment(0));
    const [oldest] = library.entries;

    await otherTab.library.keep(oldest, true);
    await library.delete(oldest);
    for (let seed = 1; seed <= MOST_RECENT + 2; seed++) await library.save(aMoment(seed));

    const seeds = library.entries.map((entry) => library.replayIn(entry).recording.seed);
    expect([seeds.length, ...seeds.slice(-2)]).toEqual([MOST_RECENT + 1, 3, 0]);
  });

  it('imports the good files, once each, and names the bad', async () => {
    const { replays, library, notices } = aScreeningRoom();
    const bytes = writeReplay(aMoment(1));
    const chosen = (name, contents, size = contents.length) => ({
      name,
      size,
      arrayBuffer: async () => contents.buffer,
    });

    await replays.import([
      chosen('a.pong', bytes),
      chosen('again.pong', bytes),
      chosen('cut.pong', bytes.slice(0, 50)),
      chosen('film.mp4', bytes, 1e9),
    ]);

    expect(library.entries).toMatchObject([{ isKept: true }]);
    expect(notices.all).toEqual([
      expect.stringMatching(/^cut.pong cannot be played, because the replay is truncated/),
      expect.stringMatching(/^film.mp4 .* too large/),
      '2 of 4 files are now in your replays.',
    ]);
  });

  it('lists around a damaged entry, and leaves it be', async () => {
    const { library, shelf, notices } = aScreeningRoom(aShelf({ 'replay 1': '{oops' }));

    await library.save(aMoment(1));

    expect([library.entries.length, shelf.texts['replay 1'], notices.all.length]).toEqual([1, '{oops', 1]);
  });

  it('says so when it cannot save, and does not claim to have kept anything', async () => {
    const { library, notices } = aScreeningRoom(Object.assign(aShelf(), { isFull: true }));
    const replay = aMoment(1);

    await library.save(replay, true);

    expect([library.isKept(replay), notices.all]).toEqual([false, [expect.stringContaining('cannot be saved')]]);
  });
});
