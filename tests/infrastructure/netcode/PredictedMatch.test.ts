import { PredictedMatch } from '../../../src/infrastructure/netcode/client/PredictedMatch.ts';
import { SyncedClock } from '../../../src/infrastructure/netcode/client/SyncedClock.ts';
import { MS_PER_TICK } from '../../../src/infrastructure/netcode/tickLength.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { listenTo } from '../../support/signals.ts';

const times = (count, intent) => Array(count).fill(intent);

/** Times are in ticks since its first sync. */
function aMatch(side, firstSync = {}) {
  const sent = [];
  const match = new PredictedMatch(1, aGame().build(), side, new SyncedClock(), (message) => sent.push(message));
  const resynced = listenTo(match.resynced);
  let now = 0;
  const sync = (changes) => {
    const start = { snapshot: aGame().build().snapshot(), lastIntents: { left: 0, right: 0 }, epoch: 0, clock: 0 };
    match.receiveSync({ ...start, ...changes }, now * MS_PER_TICK);
  };
  const frameAt = (tick, intent = 0) => match.runFrame((now = tick) * MS_PER_TICK, { intent: () => intent });
  const hold = (ticks, intent) => times(ticks).forEach(() => frameAt(Math.floor(now) + 1.5, intent));
  sync(firstSync);
  return { match, sent, resynced, sync, frameAt, hold };
}

describe('a predicted match', () => {
  it('waits for a countdown to end, and has no countdown during a pause', () => {
    const { match, sync, frameAt } = aMatch('left', { clock: -180 });
    expect([match.isPaused, match.countdownTicks]).toEqual([false, 180]);

    frameAt(100);
    expect([match.countdownTicks, match.progress]).toEqual([expect.closeTo(80), 0]);

    sync({ clock: undefined });
    expect([match.isPaused, match.countdownTicks]).toEqual([true, 0]);
  });

  it('draws between the last two ticks, and stays at the last while it waits for the server', () => {
    const { match, frameAt } = aMatch('left');

    frameAt(2.25);
    expect([match.progress, match.interpolation.ballTick]).toEqual([expect.closeTo(0.25), expect.closeTo(1.25)]);

    frameAt(500);
    expect([match.progress, match.interpolation.ballTick]).toEqual([1, 120]);
  });

  it('sends a change within four ticks, and an unchanged intent every twelve', () => {
    const { sent, hold } = aMatch('left');

    hold(15, 0);
    hold(13, 1);

    expect(sent.map(({ from, intents }) => [from, intents])).toEqual([
      [0, times(12, 0)],
      [12, [0, 0, 0, 1]],
      [16, times(12, 1)],
    ]);
  });

  it('after a long frame, counts the current input for only the last twelve ticks', () => {
    const { sent, frameAt } = aMatch('left');

    frameAt(20.5, 1);

    expect(sent[0].intents).toEqual([...times(8, 0), ...times(12, 1)]);
  });

  it('sends nothing for ticks that the server has decided without it, and a spectator nothing at all', () => {
    const [player, spectator] = [aMatch('left'), aMatch(undefined)];

    for (const { match, hold, frameAt } of [player, spectator]) {
      hold(2, 1);
      match.receiveIntents({ left: times(30, 0), right: times(30, 0) });
      frameAt(42.5, 1);
    }

    expect([player.sent, spectator.sent]).toEqual([
      [{ type: 'intents', epoch: 0, from: 30, intents: times(12, 1) }],
      [],
    ]);
  });

  it.each([
    ['left', { left: 2, right: 10 }, [[14]]],
    ['left', { left: 10, right: 0 }, []],
    [undefined, { left: 10, right: 0 }, [[32]]],
  ])('at tick 20 on the %s side, receiving %j ticks, records the delays %j', (side, ticks, delays) => {
    const { match, frameAt } = aMatch(side);
    const recordDelay = jest.spyOn(match.interpolation, 'recordDelay');
    frameAt(20.5);

    match.receiveIntents({ left: times(ticks.left, 0), right: times(ticks.right, 0) });

    expect(recordDelay.mock.calls).toEqual(delays);
  });

  it('keeps what it has done through a resync, and forgets it when the match was paused meanwhile', () => {
    const { match, sent, sync, hold } = aMatch('left');
    hold(3, 1);

    sync({ clock: 0 });
    hold(1, 1);
    expect(sent).toMatchObject([{ from: 0, intents: [1, 1, 1, 1] }]);

    sync({ epoch: 1, clock: -180 });
    expect([match.rollback.present, match.countdownTicks]).toEqual([0, 180]);
  });

  it('asks for no resync between matches, and reports none that it did not ask for', () => {
    const { match, sent, resynced } = aMatch('left');

    match.verify(undefined);

    expect([sent, resynced.mock.calls]).toEqual([[], []]);
  });
});
