import { RoomClock } from '../../../src/domain/lobby/index.ts';

describe('a room’s clock', () => {
  it('keeps real time, but stands still through a stall', () => {
    const clock = new RoomClock(5000);

    const readings = [5100, 5500, 5901, 6001].map((realTime) => [clock.advanceTo(realTime), clock.now]);

    expect(readings).toEqual([
      ['ran', 100],
      ['ran', 500],
      ['stalled', 500],
      ['ran', 600],
    ]);
  });

  it('is recovering for five seconds after a stall', () => {
    const clock = new RoomClock(0);
    expect(clock.isRecovering).toBe(false);

    for (let realTime = 60_000; realTime < 65_000; realTime += 100) clock.advanceTo(realTime);
    expect(clock.isRecovering).toBe(true);

    clock.advanceTo(65_000);
    expect(clock.isRecovering).toBe(false);
  });
});
