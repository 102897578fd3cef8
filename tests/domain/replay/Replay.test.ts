import { Arena, arenaPlans } from '../../../src/domain/arena/index.ts';
import { checksumOf, createRules, GameLoop, presets, ScoreDispatcher, Status } from '../../../src/domain/game/index.ts';
import { Recording } from '../../../src/domain/replay/Recording.ts';
import { KEYFRAME_TICKS, Replay } from '../../../src/domain/replay/Replay.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { erratic, ofType, playOut } from '../../support/players.ts';

const PLAYERS = { left: 'Ann', right: 'Bo' };

/** A whole match to three points between two erratic players, over a minute long, and the game as it ended. */
function aRecordedMatch() {
  const game = aGame().withRules({ target: 3, winBy: 1, serveDelay: 10 }).withSeed(5).build();
  const recording = new Recording(game.rules, 5, PLAYERS);
  const loop = new GameLoop(game, { left: erratic('left', 1), right: erratic('right', 2) });
  const timedEvents = [];
  loop.ticked.connect((events, { left, right }) => {
    recording.add(left, right);
    timedEvents.push(...events.map((event) => ({ ...event, tick: game.tick })));
  });
  while (!game.winner) loop.runTick();
  return { game, recording, events: timedEvents };
}

const { game, recording, events } = aRecordedMatch();

describe('a recording', () => {
  it('rounds intents, and adds neither if one is invalid', () => {
    const short = new Recording(presets.basic, 1, PLAYERS);

    short.add(0.52, -9);

    expect(() => short.add(1, NaN)).toThrow('an intent must be');
    expect(short.intents).toEqual({ left: [0.5], right: [-1] });
  });

  it('plays back to any tick, and no farther than its end', () => {
    expect([recording.gameAt(0).status, recording.gameAt(77).tick]).toEqual([Status.Start, 77]);
    expect(recording.gameAt(Infinity).snapshot()).toEqual(game.snapshot());
    expect(recording.upTo(10).gameAt(99).tick).toBe(10);
  });

  it('calls its listeners during playback', () => {
    const [scores, onScore, beforeTick] = [new ScoreDispatcher(), jest.fn(), jest.fn()];
    scores.addListener({ onScore });

    recording.gameAt(Infinity, { scores, beforeTick });

    expect(onScore).toHaveBeenCalledTimes(ofType('score', events).length);
    expect(beforeTick).toHaveBeenCalledTimes(game.tick);
  });

  it('can be cut short for other players, and is then a local match with the same preset', () => {
    const online = new Recording(recording.rules, 5, PLAYERS, undefined, recording.intents, {
      preset: 'basic',
      online: {},
    });
    const players = { left: 'human', right: 'cpu-1' };

    expect(online.upTo(10, players)).toMatchObject({ ticks: 10, players, preset: 'basic', online: undefined });
    expect([online.online, online.ticks, online.upTo(10).players]).toEqual([{}, game.tick, PLAYERS]);
  });

  it('names its preset whatever the target, paddle lengths and arena, and none for custom rules', () => {
    const arena = new Arena(arenaPlans.pillars);
    const rules = createRules({ ...presets.arcade, target: 5, paddleLength: { left: 60, right: 40 } });

    expect(new Recording(rules, 1, PLAYERS).preset).toBe('arcade');
    expect(new Recording(arena.fit(rules), 1, PLAYERS, arena).preset).toBe('arcade');
    expect(recording.preset).toBeUndefined();
  });
});

describe('a replay', () => {
  const replay = new Replay(recording);

  it('knows the result, each point and the best rally', () => {
    const serves = ofType('serve', events);
    const points = ofType('score', events).map(({ scorer, rally, tick }, index) => ({
      scorer,
      rally,
      servedAt: serves[index].tick,
      scoredAt: tick,
    }));

    expect(replay).toMatchObject({ ticks: game.tick, score: game.snapshot().score, winner: game.winner, points });
    expect(replay.bestRally.rally).toBe(Math.max(...points.map(({ rally }) => rally)));
  });

  it.each([1, KEYFRAME_TICKS - 1, KEYFRAME_TICKS, KEYFRAME_TICKS + 1, game.tick])('seeks to tick %i', (tick) => {
    replay.gameAt(tick).advance(1, 1);

    expect(replay.gameAt(tick).snapshot()).toEqual(recording.gameAt(tick).snapshot());
  });

  it('seeks to its start, and to an end that falls on a keyframe', () => {
    expect(replay.gameAt(0).snapshot()).toMatchObject({ tick: 0, status: Status.Playing });
    expect(new Replay(recording.upTo(KEYFRAME_TICKS)).gameAt(KEYFRAME_TICKS).tick).toBe(KEYFRAME_TICKS);
  });

  it.each([-1, 0.5, game.tick + 1])('refuses to seek to tick %d', (tick) => {
    expect(() => replay.gameAt(tick)).toThrow(`tick must be a whole number from 0 to ${game.tick}, not ${tick}`);
  });

  it('has a checksum for each keyframe, and one for the end', () => {
    const ticks = [0, KEYFRAME_TICKS, KEYFRAME_TICKS + 9];

    expect(new Replay(recording.upTo(ticks[2])).checksums).toEqual(
      ticks.map((tick) => checksumOf(replay.gameAt(tick).snapshot())),
    );
  });

  it('ignores intents that were recorded after the end', () => {
    const longer = recording.upTo(game.tick);
    longer.add(1, 1);

    expect(new Replay(longer).ticks).toBe(game.tick);
  });

  it('has players who repeat the match, and then stand still', () => {
    const again = replay.gameAt(0);

    playOut(again, replay.players);

    expect(again.snapshot()).toEqual(game.snapshot());
    expect(replay.players.left.intent(again)).toBe(0);
  });
});
