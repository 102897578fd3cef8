import { NetPlay } from '../../../src/application/lobby/client/NetPlay.ts';
import { SharedClock } from '../../../src/application/lobby/client/SharedClock.ts';
import { MS_PER_TICK } from '../../../src/infrastructure/netcode/tickLength.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { listenTo } from '../../support/signals.ts';

const times = (count, intent) => Array(count).fill(intent);

/** Times are in ticks since it was first synchronised. */
function aPlay(side, firstSync = {}) {
  const sent = [];
  const play = new NetPlay(
    1,
    () => aGame().build(),
    side,
    new SharedClock(),
    (message) => sent.push(message),
  );
  const healed = listenTo(play.healed);
  let now = 0;
  const sync = (news) => {
    const start = { snapshot: aGame().build().snapshot(), lastIntents: { left: 0, right: 0 }, epoch: 0, clock: 0 };
    play.hearSync({ ...start, ...news }, now * MS_PER_TICK);
  };
  const frameAt = (tick, intent = 0) => play.runFrame((now = tick) * MS_PER_TICK, side && { intent: () => intent });
  const hold = (ticks, intent) => times(ticks).forEach(() => frameAt(Math.floor(now) + 1.5, intent));
  sync(firstSync);
  return { play, sent, healed, sync, frameAt, hold };
}

describe('playing over a line', () => {
  it('waits out a countdown, and has none to wait out in a pause', () => {
    const { play, sync, frameAt } = aPlay('left', { clock: -180 });
    expect([play.isPaused, play.ticksToWait]).toEqual([false, 180]);

    frameAt(100);
    expect([play.ticksToWait, play.progress]).toEqual([expect.closeTo(80), 0]);

    sync({ clock: undefined });
    expect([play.isPaused, play.ticksToWait]).toEqual([true, 0]);
  });

  it('draws between the last two ticks, and stands on the last while it waits for news', () => {
    const { play, frameAt } = aPlay('left');

    frameAt(2.25);
    expect([play.progress, play.interpolation.shown]).toEqual([expect.closeTo(0.25), expect.closeTo(1.25)]);

    frameAt(500);
    expect([play.progress, play.interpolation.shown]).toEqual([1, 120]);
  });

  it('sends a change within four ticks, and what is only held every twelve', () => {
    const { sent, hold } = aPlay('left');

    hold(15, 0);
    hold(13, 1);

    expect(sent.map(({ from, intents }) => [from, intents])).toEqual([
      [0, times(12, 0)],
      [12, [0, 0, 0, 1]],
      [16, times(12, 1)],
    ]);
  });

  it('after a long frame, counts what is held now for only the last twelve ticks', () => {
    const { sent, frameAt } = aPlay('left');

    frameAt(20.5, 1);

    expect(sent[0].intents).toEqual([...times(8, 0), ...times(12, 1)]);
  });

  it('sends nothing for ticks that the referee has decided without it, and a spectator nothing at all', () => {
    const [player, watcher] = [aPlay('left'), aPlay(undefined)];

    for (const { play, hold, frameAt } of [player, watcher]) {
      hold(2, 1);
      play.hearIntents({ left: times(30, 0), right: times(30, 0) });
      frameAt(42.5, 1);
    }

    expect([player.sent, watcher.sent]).toEqual([[{ type: 'intents', epoch: 0, from: 30, intents: times(12, 1) }], []]);
  });

  it.each([
    ['left', { left: 2, right: 10 }, [[14]]],
    ['left', { left: 10, right: 0 }, []],
    [undefined, { left: 10, right: 0 }, [[32]]],
  ])('at tick 20 on the %s side, hearing %j ticks, notes the delays %j', (side, ticks, delays) => {
    const { play, frameAt } = aPlay(side);
    const noteDelay = jest.spyOn(play.interpolation, 'noteDelay');
    frameAt(20.5);

    play.hearIntents({ left: times(ticks.left, 0), right: times(ticks.right, 0) });

    expect(noteDelay.mock.calls).toEqual(delays);
  });

  it('keeps what it has done through a heal, and forgets it when the match was paused meanwhile', () => {
    const { play, sent, sync, hold } = aPlay('left');
    hold(3, 1);

    sync({ clock: 0 });
    hold(1, 1);
    expect(sent).toMatchObject([{ from: 0, intents: [1, 1, 1, 1] }]);

    sync({ epoch: 1, clock: -180 });
    expect([play.rollback.present, play.ticksToWait]).toEqual([0, 180]);
  });

  it('asks for no heal between matches, and reports none that it did not ask for', () => {
    const { play, sent, healed } = aPlay('left');

    play.hearPong({ checksum: undefined });

    expect([sent, healed.mock.calls]).toEqual([[], []]);
  });
});
