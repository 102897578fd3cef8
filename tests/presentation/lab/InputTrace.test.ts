import { aLab } from '../../support/aLab.ts';
import { listenTo } from '../../support/signals.ts';

const STOPS = ['adapter', 'dispatcher', 'input', 'player', 'loop', 'game', 'host', 'presenter', 'renderer'];

const notesOf = (trace) =>
  Object.fromEntries(STOPS.filter((stop) => trace.visitTo(stop)).map((stop) => [stop, trace.visitTo(stop).note]));

/** Held at a tick, with two listeners on the host. */
function aLabAt(tick) {
  const lab = aLab();
  for (let listeners = 0; listeners < 2; listeners++) lab.host.addListener({ onEvent() {} });
  const stepTo = (end) => {
    while (lab.tick() < end) lab.lab.step();
  };
  stepTo(tick);
  return { ...lab, stepTo };
}

describe('the journey', () => {
  it('follows a key press only as far as it has really got', () => {
    const { lab, trace, tap } = aLab();
    const soFar = { adapter: 'KeyW', dispatcher: 'KeyboardEvent', input: 'kept for a tick' };

    tap('KeyW');
    trace.onPainted();
    expect(notesOf(trace)).toEqual(soFar);

    lab.step();
    trace.onPainted();
    expect(notesOf(trace)).toEqual({
      ...soFar,
      player: 'intent -1',
      loop: 'tick 1',
      game: 'paddle to -4',
      host: 'no events',
      presenter: 'paints tick 1',
      renderer: 'draws it',
    });
  });

  it('starts again for each key that steers, and for no release or other key', () => {
    const { lab, trace, hold, letGo } = aLab();
    hold('KeyW');
    lab.step();
    hold('KeyS');
    lab.step();

    letGo('KeyW');
    hold('KeyQ');

    expect(notesOf(trace)).toMatchObject({ adapter: 'KeyS', player: 'intent 1', loop: 'tick 2' });
  });

  it('takes up a finger at the player, as it starts to move', () => {
    const { trace, pointers, stepTo } = aLabAt(5);
    expect(notesOf(trace)).toEqual({});

    pointers.press(1, { x: 0, y: 200 });
    stepTo(10);

    expect(notesOf(trace)).toEqual({ player: 'intent 1', loop: 'tick 6', game: 'paddle to 4', host: 'no events' });
  });

  it.each([
    [60, { adapter: 'KeyW', player: 'intent -1' }],
    [59, {}],
  ])('shows the serve at tick 120 with what is left of a press at tick %i', (tick, left) => {
    const { trace, tap, stepTo } = aLabAt(tick - 1);
    tap('KeyW');
    stepTo(119);
    const changed = listenTo(trace.changed);

    stepTo(120);

    const { adapter, player, game, host } = notesOf(trace);
    expect({ adapter, player, game, host }).toEqual({ ...left, game: 'serve', host: 'serve' });
    expect(changed).toHaveBeenCalledTimes(2);
  });

  it('leaves the host out of an event that nobody listens for, and names all that came in the tick', () => {
    const { lab, trace, tap } = aLab();
    tap('KeyW');
    lab.step();

    lab.ticked.emit([{ type: 'score' }, { type: 'gameOver' }], []);

    expect([notesOf(trace).game, notesOf(trace).host]).toEqual(['score, gameOver', undefined]);
  });

  it('says which adapter sent a key, and remembers the press through a rewind', () => {
    const { lab, trace, tap } = aLab();

    trace.sentBy('ButtonKeyboard', () => tap('KeyW'));
    expect(['adapter', 'input'].map((stop) => trace.visitTo(stop))).toMatchObject([
      { id: 0, by: 'ButtonKeyboard' },
      { id: 2, by: undefined },
    ]);

    lab.rewindTo(0);
    expect([notesOf(trace), trace.lastPress]).toEqual([{}, { id: 0, note: 'KeyW', by: 'ButtonKeyboard' }]);
  });

  it('does not follow other matches', () => {
    const { trace, playing } = aLabAt(0);

    playing().wait(2);

    expect(notesOf(trace)).toEqual({});
  });
});
