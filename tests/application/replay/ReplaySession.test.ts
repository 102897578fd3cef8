import { RecordsService } from '../../../src/application/career/RecordsService.ts';
import { arenaPlans } from '../../../src/domain/arena/index.ts';
import { Records } from '../../../src/domain/career/Records.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { Replay } from '../../../src/domain/replay/index.ts';
import { presets, viewOf } from '../../../src/index.ts';
import { PongFileCodec } from '../../../src/infrastructure/codecs/PongFileCodec.ts';
import { recordsFormat } from '../../../src/infrastructure/storage/formats/recordsFormat.ts';
import { JsonRepository } from '../../../src/infrastructure/storage/JsonRepository.ts';
import { anAppWithReplays } from '../../support/anAppWithReplays.ts';
import { aMoment, aRecording } from '../../support/recordings.ts';
import { changesOf, settled } from '../../support/signals.ts';

describe('the viewer', () => {
  const replay = new Replay(aRecording());

  it('plays, changes speed, pauses, steps and seeks', () => {
    const { viewer, wait, current, frames, frame: runFrame } = anAppWithReplays();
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
      for (let frame = 0; frame < 2; frame++) runFrame(50);
      ticks.push(viewer.tick);
    }
    wait(1);

    expect([ticks, viewer.speed]).toEqual([[12, 36, 37, 700, 699], 2]);
    expect(current.view()).toMatchObject(viewOf(replay.gameAt(699)));
    expect(frames.isRequested).toBe(false);
  });

  it('jumps to the serve of the best rally', () => {
    const { viewer, current, events, wait } = anAppWithReplays();
    const rallies = [];
    events.addListener({ onEvent: ({ type, rally }) => type === 'score' && rallies.push(rally) });
    viewer.open(replay);

    viewer.playBestRally();
    expect(current.view().ball.x).toBe(400);
    wait(200);

    expect(rallies[0]).toBe(Math.max(...replay.points.map(({ rally }) => rally)));
  });

  it('stops where an unfinished recording does', () => {
    const { viewer, wait } = anAppWithReplays();

    viewer.open(new Replay(aRecording({ maxTicks: 125 })));
    wait(5);

    expect([viewer.tick, viewer.isPlaying]).toEqual([125, false]);
  });

  it('can be taken over at any tick, and the match that follows has a complete replay and sets no record', async () => {
    const app = anAppWithReplays();
    const service = new RecordsService(
      new JsonRepository(recordsFormat, app.store, app.notices),
      app.notices,
      app.local,
    );
    app.viewer.open(replay);
    app.viewer.seek(500);

    app.viewer.takeOver();
    expect(app.current.view()).toEqual({ ...viewOf(replay.gameAt(500)), paused: true });
    app.hold(Key.W);
    app.wait(200);
    await settled();

    const saved = new PongFileCodec().decode(app.library.all[0].contents.file);
    expect(app.current.view()).toMatchObject({
      ...viewOf(saved.gameAt(saved.ticks)),
      status: 'GameOver',
      left: { y: 50 },
    });
    expect(saved.gameAt(500).snapshot()).toEqual(replay.gameAt(500).snapshot());
    expect(saved.recording.players).toEqual({ left: 'human', right: 'cpu-3' });
    expect(service.records).toEqual(new Records());
  });

  it('goes back to a match that was taken over, and its rematch keeps the replay’s rules', () => {
    const app = anAppWithReplays();
    app.router.goTo('replays');
    app.viewer.open(new Replay(aRecording({ rules: { ...presets.basic, ballRadius: 3 }, maxTicks: 200 })));
    app.viewer.takeOver();

    app.viewer.open(replay);
    app.tap(Key.Escape);
    expect(app.router.screen).toBe('pause');

    app.local.rematch();
    expect(app.current.view()).toMatchObject({ tick: 0, status: 'Playing', ball: { radius: 3 } });
  });

  it('pauses a match under way, and returns to it', () => {
    const app = anAppWithReplays();
    app.playing().wait(1);

    app.viewer.open(aMoment(1));
    app.viewer.open(replay);
    app.wait(3);
    for (const key of [Key.Escape, Key.Escape]) app.tap(key);
    app.wait(1.6);

    expect(app.current.view()).toMatchObject({ tick: 132, paused: false, court: { width: 960 } });
  });

  it('has nothing to play, seek or take over until a replay is opened', () => {
    const { viewer, router } = anAppWithReplays();
    expect([viewer.isPlaying, viewer.canTakeOver]).toEqual([false, false]);

    viewer.playBestRally();
    viewer.takeOver();

    expect([viewer.replay, viewer.tick, router.screen]).toEqual([undefined, 0, 'title']);
  });

  it('toggles, moves its timeline four times a second, and starts again from the end', () => {
    const { viewer, frame, current } = anAppWithReplays();
    viewer.open(replay);
    const changed = changesOf(() => viewer.timelineTick);
    for (let frames = 0; frames < 63; frames++) frame();
    expect([changed.length, current.view().paused]).toEqual([4, false]);

    viewer.toggle();
    viewer.seek(Infinity);
    viewer.takeOver();
    expect([viewer.isPlaying, viewer.canTakeOver, current.session]).toEqual([false, false, viewer]);

    viewer.toggle();
    expect([viewer.isPlaying, viewer.tick]).toEqual([true, 0]);
  });

  it('stops when it is moved to the end while it plays, so one press starts it again', () => {
    const { viewer, frame } = anAppWithReplays();
    viewer.open(replay);

    viewer.seek(replay.ticks);
    frame();
    expect(viewer.isPlaying).toBe(false);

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

  it('pauses its replay while it is shared, and is replaced by a new match', () => {
    const { viewer, router, current, local, playing } = anAppWithReplays();
    viewer.open(replay);

    router.goTo('share');
    expect([viewer.replay, viewer.isPlaying]).toEqual([replay, false]);

    playing();
    expect([viewer.replay, current.session]).toEqual([undefined, local]);
  });

  it('shows a replay under its own names, and keeps a person in their seat and a CPU in a bot’s', () => {
    const { viewer, current } = anAppWithReplays();
    const [left, right] = ['wall.js', 'human'].map((name) => ({ name, bot: () => () => 0 }));
    viewer.open(new Replay(aRecording({ left, right, rules: 'arcade', arena: 'pillars', maxTicks: 10 })));
    expect(current.match.setup).toMatchObject({
      recorded: { players: { left: 'wall.js' } },
      rules: 'arcade',
    });
    expect(current.match.game.arena.plan).toEqual(arenaPlans.pillars);

    viewer.takeOver();

    expect(current.match.setup).toMatchObject({ left: 'cpu-3', right: 'human' });
  });
});
