import { Signal } from '../../../src/domain/shared/index.ts';

describe('a signal', () => {
  let signal, calls;
  const listener =
    (name) =>
    (...args) =>
      calls.push([name, ...args].join(' '));

  beforeEach(() => {
    signal = new Signal();
    calls = [];
  });

  it('calls its listeners in the order they connected, until they disconnect', () => {
    const disconnect = signal.connect(listener('a'));
    signal.connect(listener('b'));

    signal.emit(1, 2);
    disconnect();
    signal.emit(3);

    expect(calls).toEqual(['a 1 2', 'b 1 2', 'b 3']);
  });

  it('calls a one-shot listener once, even if that listener emits', () => {
    signal.once((value) => {
      calls.push(value);
      signal.emit('again');
    });

    signal.emit('first');

    expect(calls).toEqual(['first']);
  });

  it('drops listeners when their owner is disposed', () => {
    const owner = { disposed: new Signal() };
    signal.connect(listener('owned'), owner);
    signal.once(listener('owned once'), owner);
    signal.connect(listener('free'));

    owner.disposed.emit();
    signal.emit();

    expect(calls).toEqual(['free']);
  });

  it('keeps a listener that connects during an emit for the next one', () => {
    signal.once(() => signal.connect(listener('late')));

    signal.emit(1);
    signal.emit(2);

    expect(calls).toEqual(['late 2']);
  });

  it('does not call a listener that disconnects during an emit, and skips no other', () => {
    signal.connect(() => disconnect());
    const disconnect = signal.connect(listener('gone'));
    signal.connect(listener('stays'));

    signal.emit();

    expect(calls).toEqual(['stays']);
  });
});
