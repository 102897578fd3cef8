import { Signal } from '../../../src/domain/shared/index.ts';

describe('a signal', () => {
  let signal, heard;
  const listener =
    (name) =>
    (...args) =>
      heard.push([name, ...args].join(' '));

  beforeEach(() => {
    signal = new Signal();
    heard = [];
  });

  it('tells its listeners in the order they connected, until they leave', () => {
    const leave = signal.connect(listener('a'));
    signal.connect(listener('b'));

    signal.emit(1, 2);
    leave();
    signal.emit(3);

    expect(heard).toEqual(['a 1 2', 'b 1 2', 'b 3']);
  });

  it('tells a one-shot listener once, even if that listener emits', () => {
    signal.once((value) => {
      heard.push(value);
      signal.emit('again');
    });

    signal.emit('first');

    expect(heard).toEqual(['first']);
  });

  it('drops listeners when their owner is disposed', () => {
    const owner = { disposed: new Signal() };
    signal.connect(listener('owned'), owner);
    signal.once(listener('owned once'), owner);
    signal.connect(listener('free'));

    owner.disposed.emit();
    signal.emit();

    expect(heard).toEqual(['free']);
  });

  it('keeps a listener that connects during an emit for the next one', () => {
    signal.once(() => signal.connect(listener('late')));

    signal.emit(1);
    signal.emit(2);

    expect(heard).toEqual(['late 2']);
  });

  it('tells nothing more to a listener that leaves during an emit, and skips nobody else', () => {
    signal.connect(() => leave());
    const leave = signal.connect(listener('gone'));
    signal.connect(listener('stays'));

    signal.emit();

    expect(heard).toEqual(['stays']);
  });
});
