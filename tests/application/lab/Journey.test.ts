import { aLab } from '../../support/aLab.ts';
import { listenTo } from '../../support/signals.ts';

const STOPS = ['adapter', 'dispatcher', 'input', 'player', 'loop', 'game', 'host', 'presenter', 'renderer'];

const notesOf = (journey) =>
  Object.fromEntries(STOPS.filter((stop) => journey.visitTo(stop)).map((stop) => [stop, journey.visitTo(stop).note]));

/** Held at a tick, with two listeners on the host. */
function aLabAt(tick) {
  const lab = aLab();
  for (let listeners = 0; listeners < 2; listeners++) lab.host.addListener({ onEvent() {} });
  const stepTo = (end) => {
    while (lab.tick() < end) lab.bench.step();
  };
  stepTo(tick);
  return { ...lab, stepTo };
}

describe('the journey', () => {
  it('follows a key press only as far as it has really got', () => {
    const { bench, journey, tap } = aLab();
    const soFar = { adapter: 'KeyW', dispatcher: 'KeyboardEvent', input: 'kept for a tick' };

    tap('KeyW');
    journey.onPainted();
    expect(notesOf(journey)).toEqual(soFar);

    bench.step();
    journey.onPainted();
    expect(notesOf(journey)).toEqual({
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
    const { bench, journey, hold, letGo } = aLab();
    hold('KeyW');
    bench.step();
    hold('KeyS');
    bench.step();

    letGo('KeyW');
    hold('KeyQ');

    expect(notesOf(journey)).toMatchObject({ adapter: 'KeyS', player: 'intent 1', loop: 'tick 2' });
  });

  it('takes up a finger at the player, as it starts to move', () => {
    const { journey, pointers, stepTo } = aLabAt(5);
    expect(notesOf(journey)).toEqual({});

    pointers.press(1, { x: 0, y: 200 });
    stepTo(10);

    expect(notesOf(journey)).toEqual({ player: 'intent 1', loop: 'tick 6', game: 'paddle to 4', host: 'no events' });
  });

  it.each([
    [60, { adapter: 'KeyW', player: 'intent -1' }],
    [59, {}],
  ])('shows the serve at tick 120 with what is left of a press at tick %i', (tick, left) => {
    const { journey, tap, stepTo } = aLabAt(tick - 1);
    tap('KeyW');
    stepTo(119);
    const changed = listenTo(journey.changed);

    stepTo(120);

    const { adapter, player, game, host } = notesOf(journey);
    expect({ adapter, player, game, host }).toEqual({ ...left, game: 'serve', host: 'serve' });
    expect(changed).toHaveBeenCalledTimes(2);
  });

  it('leaves the host out of an event that nobody listens for, and names all that came in the tick', () => {
    const { bench, journey, tap } = aLab();
    tap('KeyW');
    bench.step();

    bench.ticked.emit([{ type: 'score' }, { type: 'gameOver' }], []);

    expect([notesOf(journey).game, notesOf(journey).host]).toEqual(['score, gameOver', undefined]);
  });

  it('says which adapter sent a key, and remembers the press through a rewind', () => {
    const { bench, journey, tap } = aLab();

    journey.sentBy('ButtonKeyboard', () => tap('KeyW'));
    expect(['adapter', 'input'].map((stop) => journey.visitTo(stop))).toMatchObject([
      { id: 0, by: 'ButtonKeyboard' },
      { id: 2, by: undefined },
    ]);

    bench.rewindTo(0);
    expect([notesOf(journey), journey.lastPress]).toEqual([{}, { id: 0, note: 'KeyW', by: 'ButtonKeyboard' }]);
  });

  it('does not follow other matches', () => {
    const { journey, playing } = aLabAt(0);

    playing().wait(2);

    expect(notesOf(journey)).toEqual({});
  });
});
