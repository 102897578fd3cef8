import { SyncedClock } from '../../../src/infrastructure/netcode/client/SyncedClock.ts';

/** Started at 0, and then told at 1000 ms, after a round trip of 100, that it is so many ticks behind. */
function aClockBehindBy(ticks) {
  const clock = new SyncedClock();
  clock.set(0, 0);
  clock.receivePong(900, 114 + ticks, 1000);
  return clock;
}

/** In ticks, against a clock that was left alone. */
const gainBy = (now, clock) => clock.read(now) - now * 0.12;

describe('the synced clock', () => {
  it('gives the median round trip of the last eight', () => {
    const clock = new SyncedClock();
    const pingAfter = (...trips) => (
      trips.forEach((trip) => clock.receivePong(0, undefined, trip)),
      clock.medianRoundTripMs
    );

    expect([pingAfter(300, 20, 100), pingAfter(90, 90, 90, 90, 10, 10, 10, 10), pingAfter(10)]).toEqual([100, 90, 10]);
  });

  it('allows for the time that a reading took to come', () => {
    const clock = aClockBehindBy(0);

    clock.set(50, 2000);

    expect(clock.read(2000)).toBeCloseTo(56);
  });

  it.each([1, -1])('corrects most of a small error, too slowly to see (%i)', (sign) => {
    const clock = aClockBehindBy(10 * sign);

    expect([gainBy(1100, clock), gainBy(5000, clock)]).toEqual([expect.closeTo(0.96 * sign), expect.closeTo(7 * sign)]);
  });

  it('corrects a large error in one jump', () => {
    const clock = aClockBehindBy(31);

    expect([gainBy(1000, clock), gainBy(5000, clock)]).toEqual([expect.closeTo(31), expect.closeTo(31)]);
  });

  it.each([
    [115, 500, true],
    [116, 500, false],
    [100, undefined, false],
  ])('after a trip of %i ms with the reading %s, is corrected: %s', (trip, reading, isCorrected) => {
    const clock = aClockBehindBy(0);

    clock.receivePong(2000 - trip, reading, 2000);

    expect(gainBy(3000, clock)).toBeCloseTo(isCorrected ? 266.9 : 0);
  });
});
