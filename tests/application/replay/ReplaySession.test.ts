import { Records } from '../../../src/application/career/Records.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { Replay } from '../../../src/domain/replay/index.ts';
import { presets, viewOf } from '../../../src/index.ts';
import { anAppWithReplays } from '../../support/anAppWithReplays.ts';
import { aMoment, aRecording } from '../../support/recordings.ts';
import { listenTo, settled } from '../../support/signals.ts';

describe('the viewer', () => {
  const replay = new Replay(aRecording());

  it('plays, changes speed, pauses, steps and seeks', () => {
    const { viewer, wait, host, frames } = anAppWithReplays();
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

    expect([ticks, viewer.speed]).toEqual([[12, 36, 37, 700, 699], 2]);
    expect(host.view()).toMatchObject(viewOf(replay.gameAt(699)));
    expect(frames.isRequested).toBe(false);
  });

  it('jumps to the serve of the best rally', () => {
    const { viewer, host, wait } = anAppWithReplays();
    const rallies = [];
    host.addListener({ onEvent: ({ type, rally }) => type === 'score' && rallies.push(rally) });
    viewer.open(replay);

    viewer.playBestRally();
    expect(host.view().ball.x).toBe(400);
    wait(200);

    expect(rallies[0]).toBe(Math.max(...replay.points.map(({ rally }) => rally)));
  });

  it('stops where an unfinished recording does', () => {
    const { viewer, wait } = anAppWithReplays();

    viewer.open(new Replay(aRecording({ maxTicks: 125 })));
    wait(5);

    expect([viewer.tick, viewer.isPlaying]).toEqual([125, false]);
  });

  it('hands any moment to the player, and the match that follows has a whole replay and sets no record', async () => {
    const room = anAppWithReplays();
    const records = new Records(room.store, room.notices, room.host);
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
    expect(records.value).toEqual({ bests: {}, results: {}, assisted: { bests: {}, results: {} } });
  });

  it('goes back to a match that was taken over, and its rematch keeps the replay’s rules', () => {
    const room = anAppWithReplays();
    room.router.changeTo('replays');
    room.viewer.open(new Replay(aRecording({ rules: { ...presets.basic, ballRadius: 3 }, maxTicks: 200 })));
    room.viewer.takeOver();

    room.viewer.open(replay);
    room.tap(Key.Escape);
    expect(room.router.current).toBe('pause');

    room.host.rematch();
    expect(room.host.view()).toMatchObject({ tick: 0, status: 'Playing', ball: { radius: 3 } });
  });

  it('pauses a match under way, and gives it back', () => {
    const room = anAppWithReplays();
    room.playing().wait(1);

    room.viewer.open(aMoment(1));
    room.viewer.open(replay);
    room.wait(3);
    for (const key of [Key.Escape, Key.Escape]) room.tap(key);
    room.wait(1.6);

    expect(room.host.view()).toMatchObject({ tick: 132, paused: false, court: { width: 960 } });
  });

  it('has nothing to play, seek or take over until a replay is opened', () => {
    const { viewer, router } = anAppWithReplays();
    expect([viewer.isPlaying, viewer.canTakeOver]).toEqual([false, false]);

    viewer.playBestRally();
    viewer.takeOver();

    expect([viewer.replay, viewer.tick, router.current]).toEqual([undefined, 0, 'title']);
  });

  it('toggles, tells its timeline four times a second, and starts again from the end', () => {
    const { viewer, frame, host } = anAppWithReplays();
    viewer.open(replay);
    const changed = listenTo(viewer.changed);
    for (let frames = 0; frames < 63; frames++) frame();
    expect([changed.mock.calls.length, host.view().paused]).toEqual([4, false]);

    viewer.toggle();
    viewer.seek(Infinity);
    viewer.takeOver();
    expect([viewer.isPlaying, viewer.canTakeOver, host.match.kind]).toEqual([false, false, 'replay']);

    viewer.toggle();
    expect([viewer.isPlaying, viewer.tick]).toEqual([true, 0]);
  });

  it('finds no best rally in a replay with no points, and plays it from the start', () => {
    const { viewer } = anAppWithReplays();
    viewer.open(aMoment(1));
    viewer.seek(5);

    viewer.playBestRally();

    expect(viewer.tick).toBe(0);
  });

  it('holds its replay still while it is shared, and gives way to a new match', () => {
    const { viewer, router, host, playing } = anAppWithReplays();
    viewer.open(replay);

    router.changeTo('share');
    expect([viewer.replay, viewer.isPlaying]).toEqual([replay, false]);

    playing();
    expect([viewer.replay, host.match.kind]).toEqual([undefined, 'fresh']);
  });

  it('shows a replay under its own names, and keeps a person in their seat and a CPU in a bot’s', () => {
    const { viewer, host } = anAppWithReplays();
    const [left, right] = ['wall.js', 'human'].map((name) => ({ name, bot: () => () => 0 }));
    viewer.open(new Replay(aRecording({ left, right, rules: 'arcade', arena: 'pillars', maxTicks: 10 })));
    expect(host.match.setup).toMatchObject({
      recorded: { players: { left: 'wall.js' } },
      rules: 'arcade',
      arena: 'recorded',
    });

    viewer.takeOver();

    expect(host.match.setup).toMatchObject({ left: 'cpu-3', right: 'human' });
  });
});
