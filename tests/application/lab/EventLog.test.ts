import { MOST_ENTRIES } from '../../../src/application/lab/EventLog.ts';
import { aLab } from '../../support/aLab.ts';
import { listenTo } from '../../support/signals.ts';

describe('the event log', () => {
  it('names the listeners that ran, in order', () => {
    const { host, log, tap, wait } = aLab();
    class Commentator {
      onEvent() {}
    }
    host.addListener(new Commentator());
    tap('Space');
    tap('KeyW');
    wait(60);

    expect(log.entries.at(-1)).toMatchObject({ event: { type: 'gameOver' }, atOnce: [] });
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

    bench.rewindTo(later[1].tick);
    bench.step();
    expect(log.entries).toEqual([first, later[0], later[1]]);
  });

  it('does not grow without end, nor follow other matches', () => {
    const { host, log, tap, wait, playing } = aLab();
    host.addListener({ onEvent() {} });
    for (let press = 0; press < MOST_ENTRIES; press++) tap('KeyS');
    const entries = [...log.entries];
    playing();
    tap('KeyW');
    wait(3);

    expect(entries).toHaveLength(MOST_ENTRIES);
    expect(log.entries).toEqual(entries);
  });

  it('tells of a change once for each tick that has news, and starts afresh with the match', () => {
    const { bench, log, tap, wait } = aLab();
    const changed = listenTo(log.changed);
    tap('Space');
    wait(8);
    expect(changed).toHaveBeenCalledTimes(new Set(log.entries.map(({ tick }) => tick)).size);
    expect(log.entries.map(({ id }) => id)).toEqual([...log.entries.keys()]);

    bench.restart();
    expect(log.entries).toEqual([]);
  });

  it('puts a key pressed in the past in its place, and lists once an event that happens again', () => {
    const { bench, log, hold, tap, wait } = aLab();
    const listed = () => log.entries.map(({ event, atOnce }) => [event.type ?? event.key, ...atOnce].join(' '));
    tap('Space');
    wait(1);

    bench.rewindTo(119);
    hold('KeyW');
    expect(listed()).toEqual(['KeyW InputSystem', 'serve']);

    bench.step();
    expect(listed()).toEqual(['KeyW InputSystem', 'serve']);
  });
});
