import { MAX_ENTRIES } from '../../../src/presentation/lab/EventLog.ts';
import { aLab } from '../../support/aLab.ts';
import { changesOf } from '../../support/signals.ts';

describe('the event log', () => {
  it('names the listeners that ran, in order', () => {
    const { events, log, tap, wait } = aLab();
    class Commentator {
      onEvent() {}
    }
    events.addListener(new Commentator());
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

  it('keeps later events through a rewind, until play replaces them', () => {
    const { lab, log, tap, wait, tick } = aLab();
    tap('Space');
    wait(8);
    const [first, ...later] = log.entries;

    lab.rewindTo(first.tick);
    lab.rewindTo(later.at(-1).tick);
    expect([tick(), log.entries.length]).toEqual([later.at(-1).tick, later.length + 1]);

    lab.rewindTo(later[1].tick);
    lab.step();
    expect(log.entries).toEqual([first, later[0], later[1]]);
  });

  it('has a maximum length, and ignores other matches', () => {
    const { events, log, tap, wait, playing } = aLab();
    events.addListener({ onEvent() {} });
    for (let press = 0; press < MAX_ENTRIES; press++) tap('KeyS');
    const entries = [...log.entries];
    playing();
    tap('KeyW');
    wait(3);

    expect(entries).toHaveLength(MAX_ENTRIES);
    expect(log.entries).toEqual(entries);
  });

  it('changes only when there is an event, and starts afresh with the match', () => {
    const { lab, log, tap, wait } = aLab();
    const changed = changesOf(() => log.entries);
    tap('Space');
    wait(8);
    expect(changed).toHaveLength(log.entries.length);
    expect(log.entries.map(({ id }) => id)).toEqual([...log.entries.keys()]);

    lab.restart();
    expect(log.entries).toEqual([]);
  });

  it('lists a key that is pressed after a rewind in tick order, and lists once an event that happens again', () => {
    const { lab, log, hold, tap, wait } = aLab();
    const listed = () => log.entries.map(({ event, atOnce }) => [event.type ?? event.key, ...atOnce].join(' '));
    tap('Space');
    wait(1);

    lab.rewindTo(119);
    hold('KeyW');
    expect(listed()).toEqual(['KeyW InputSystem', 'serve']);

    lab.step();
    expect(listed()).toEqual(['KeyW InputSystem', 'serve']);
  });
});
