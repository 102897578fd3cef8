import { RoomClock } from '../../../src/domain/lobby/index.ts';

describe('a room’s clock', () => {
  it('keeps real time, but stops during a stall', () => {
    const clock = new RoomClock(5000);

    const readings = [5100, 5500, 5901, 6001].map((realTime) => [clock.advanceTo(realTime), clock.now]);

    expect(readings).toEqual([
      ['ran', 100],
      ['ran', 500],
      ['stalled', 500],
      ['ran', 600],
    ]);
  });
});
