import { EventLog, MOST_ENTRIES } from '../../../src/application/lab/EventLog.ts';
import { Journey } from '../../../src/application/lab/Journey.ts';
import { PaddleKeys } from '../../../src/application/lab/PaddleKeys.ts';
import { pathAhead } from '../../../src/application/lab/pathAhead.ts';
import { CpuRival, SleepingRival } from '../../../src/application/lab/rivals.ts';
import { Workbench } from '../../../src/application/lab/Workbench.ts';
import { aGame, playUntil } from '../../../src/testing/builders.ts';
import { aTable } from '../../support/aTable.ts';

function aLab() {
  const table = aTable();
  const { host, humans, screens, keyboard } = table;
  const bench = new Workbench(host, humans, { next: () => 3 }, new CpuRival(), screens);
  const keys = new PaddleKeys(bench, humans);
  const lab = {
    bench,
    log: new EventLog(bench, host, keyboard, keys),
    journey: new Journey(bench, host, keyboard, keys),
  };
  table.commands.playToggled.connect(() => bench.toggle());
  screens.changeTo('lab');
  return { ...table, ...lab, tick: () => host.match.game.tick };
}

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

    expect(moment.goal).not.toBe(0);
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

  it('stays in the lab when the match ends', () => {
    const { host, screens, tap, wait } = aLab();
    tap('Space');
    wait(200);

    expect([host.view().status, screens.current]).toEqual(['GameOver', 'lab']);
  });
});

describe('the event log', () => {
  it('names the listeners that ran, in order', () => {
    const { host, log, tap, wait } = aLab();
    class Commentator {
      onEvent() {}
    }
    host.addListener(new Commentator());
    tap('Space');
    tap('KeyW');
    wait(8);

    expect(log.entries[0]).toMatchObject({ tick: 0, event: { key: 'KeyW', isDown: true }, atOnce: ['InputSystem'] });
    expect(log.entries.find(({ event }) => event.type === 'score')).toMatchObject({
      atOnce: ['ScoreBoard', 'Ball', 'Game'],
      afterTick: ['Commentator'],
    });
  });

  it('keeps the future through a rewind, until play makes another', () => {
    const { bench, log, tap, wait, tick } = aLab();
    tap('Space');
    wait(8);
    const [first, ...later] = log.entries;

    bench.rewindTo(first.tick);
    bench.rewindTo(later.at(-1).tick);
    expect([tick(), log.entries.length]).toEqual([later.at(-1).tick, later.length + 1]);

    bench.rewindTo(first.tick);
    bench.step();
    expect(log.entries).toEqual([first]);
  });

  it('does not grow without end, nor follow other matches', () => {
    const { log, tap, wait, playing } = aLab();
    for (let press = 0; press < MOST_ENTRIES; press++) tap('KeyS');
    const entries = [...log.entries];
    playing();
    tap('KeyW');
    wait(3);

    expect(entries).toHaveLength(MOST_ENTRIES);
    expect(log.entries).toEqual(entries);
  });
});

it('follows a key press only as far as it has really got', () => {
  const { bench, journey, tap } = aLab();
  const notes = () => ['input', 'player', 'game', 'renderer'].map((stop) => journey.visitTo(stop)?.note);

  tap('KeyW');
  journey.onPainted();
  expect(notes()).toEqual(['kept for a tick', undefined, undefined, undefined]);

  bench.step();
  journey.onPainted();
  expect(notes()).toEqual(['kept for a tick', 'intent -1', 'paddle to -4', 'draws it']);
});

it('draws the path that the ball goes on to take', () => {
  const game = aGame().withBall({ vx: 400, vy: 500 }).withPaddle('right', 200).build();

  expect(pathAhead(game.rules, game.snapshot())).toEqual([
    game.ball.position,
    playUntil(game, 'bounce').at,
    playUntil(game, 'score').at,
  ]);
});
