import { CpuRival, RIVALS, SleepingRival } from '../../../src/application/lab/rivals.ts';
import { cpuFor } from '../../../src/application/match/Seat.ts';
import { playMatch } from '../../../src/index.ts';
import { aGame } from '../../../src/testing/builders.ts';
import { aLab } from '../../support/aLab.ts';
import { flawless, playOut } from '../../support/players.ts';

describe('the workbench', () => {
  it('pauses with no frames, steps one tick, and runs in slow motion', () => {
    const { bench, tap, wait, tick, frames } = aLab();
    tap('Space');
    wait(1);
    tap('KeyP');
    wait(1);
    expect([tick(), frames.isRequested]).toEqual([120, false]);

    bench.step();
    expect(tick()).toBe(121);

    bench.nextSpeed();
    tap('Space');
    wait(1);
    expect(tick()).toBe(151);
  });

  it('rewinds to exactly how things were, the mind of the CPU included', () => {
    const { bench, tap, hold, wait, tick } = aLab();
    tap('Space');
    hold('KeyS');
    wait(1.5);
    const moment = { tick: tick(), snapshot: bench.snapshot(), goal: bench.rivalGoal };
    wait(5);

    bench.rewindTo(moment.tick);

    expect(Math.abs(moment.goal)).toBeGreaterThan(0);
    expect({ tick: tick(), snapshot: bench.snapshot(), goal: bench.rivalGoal }).toEqual(moment);
  });

  it('seats another rival in the same match', () => {
    const { bench, tap, wait, y } = aLab();
    tap('Space');
    wait(1.5);
    const before = bench.snapshot();

    bench.seat(new SleepingRival());
    expect(bench.snapshot()).toEqual(before);

    wait(2);
    expect(y('right')).toBe(before.paddles.right);
  });

  it('holds when the player looks away, and keeps its match for the next visit', () => {
    const { host, screens, tap, wait, tick } = aLab();
    tap('Space');
    wait(1);
    host.interrupt();
    tap('Escape');
    expect([screens.current, host.match]).toEqual(['title', undefined]);

    screens.changeTo('lab');
    wait(1);
    expect(tick()).toBe(120);
  });

  it('stays in the lab when the match ends, and Space begins another', () => {
    const { bench, host, screens, tap, wait, tick } = aLab();
    tap('Space');
    wait(200);
    const end = tick();
    bench.step();
    expect([host.view().status, screens.current, bench.recording.ticks]).toEqual(['GameOver', 'lab', end]);

    tap('Space');
    expect(host.view()).toMatchObject({ status: 'Playing', tick: 0 });
  });

  it('changes speed as it plays', () => {
    const { bench, tap, wait, tick } = aLab();
    tap('Space');

    bench.nextSpeed();
    wait(1);

    expect([bench.speed, tick()]).toEqual([0.25, 30]);
  });

  it('winds its recording back too, and at the very start is waiting to serve and not paused', () => {
    const { bench, host, tap, wait } = aLab();
    tap('Space');
    wait(1);

    bench.rewindTo(50);
    expect([bench.recording.ticks, host.view().paused]).toEqual([50, true]);

    bench.rewindTo(0);
    bench.hold();
    expect(host.view()).toMatchObject({ status: 'Start', paused: false });
  });

  it('names its players as they are', () => {
    const { bench, tap, wait } = aLab();
    tap('Space');
    wait(3);
    const named = playMatch({
      left: () => () => 0,
      right: 'cpu-2',
      rules: 'basic',
      seed: 3,
      maxTicks: 360,
      record: true,
    });
    expect(bench.recording.intents).toEqual(named.recording.intents);
    expect([bench.match.kind, bench.recording.players]).toEqual(['lab', { left: 'human', right: 'cpu-2' }]);
    expect(bench.match.setup.rules).toBe('basic');

    bench.seat(new SleepingRival());
    expect(bench.match.setup.recorded.players).toEqual({ left: 'human', right: 'SleepingRival' });
  });

  it('has a CPU who stays at level 2, however far behind', () => {
    const against = (right) => playOut(aGame().withScore(5, 0).build(), { left: flawless('left'), right }, 10);

    expect(against(new CpuRival().playerFor(3))).toEqual(against(cpuFor('cpu-2', 'right', 3)));
  });

  it('has a rival who chases the ball, five ticks behind', () => {
    const { bench, tap, wait, y } = aLab();
    bench.seat(new RIVALS[1]());
    tap('Space');
    wait(1.5);

    const { position, velocity } = bench.match.game.ball;
    expect(Math.round((position.y - y('right')) / (velocity.y / 120))).toBe(5);
  });

  it('clears the court only of its own match, and only for the title', () => {
    const { bench, screens, host, playing } = aLab();
    screens.changeTo('settings');
    expect(bench.isOpen).toBe(true);

    playing();
    screens.changeTo('title');
    expect(host.match.kind).toBe('fresh');
  });
});
